component: physio-core
role: Runs the assistant's simulated body, and reads its matrix, qualia and colour.
runtime_hook:
  module: historian_physio.service
  class: PhysioCore
database_role: historian_physio
bindings:
  - direction: subscribe
    subject: bus.operational.health.physio-core
    message: Ping
    reply: Health
    delivery: request
    handler: health
  - direction: subscribe
    subject: bus.physical.snapshot
    message: BodyRequest
    reply: BodyReading
    delivery: request
    handler: snapshot
  - direction: subscribe
    subject: bus.physical.stimulus
    message: Stimulate
    reply: BodyReading
    delivery: request
    handler: run_gap
  - direction: subscribe
    subject: bus.physical.watch
    message: WatchBody
    reply: BodyTicks
    delivery: request
    handler: watch
