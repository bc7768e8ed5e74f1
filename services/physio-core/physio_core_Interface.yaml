component: physio-core
role: Reserved for the assistant's simulated body. Answers health checks only.
runtime_hook:
  module: historian_physio.service
  class: PhysioCore
bindings:
  - direction: subscribe
    subject: bus.operational.health.physio-core
    message: Ping
    reply: Health
    delivery: request
    handler: health
