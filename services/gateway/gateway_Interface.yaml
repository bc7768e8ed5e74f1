component: gateway
role: Serves the HTTP API, and owns accounts, settings and edits to the record.
runtime_hook:
  module: historian_gateway.service
  class: Gateway
database_role: historian_gateway
bindings:
  - direction: subscribe
    subject: bus.operational.health.gateway
    message: Ping
    reply: Health
    delivery: request
    handler: health
  - direction: publish
    subject: bus.operational.health.*
    message: Ping
    reply: Health
    delivery: request
  - direction: publish
    subject: bus.operational.turns
    message: Job
    delivery: work
  - direction: publish
    subject: bus.operational.cancel
    message: CancelTurn
    delivery: broadcast
  - direction: subscribe
    subject: bus.operational.frames.*
    message: Frame
    delivery: stream
  - direction: publish
    subject: bus.operational.imports
    message: Job
    delivery: work
