component: gateway
role: Serves the HTTP API, and owns accounts, settings and edits to the record.
runtime_hook:
  module: historian_gateway.service
  class: Gateway
bindings:
  - direction: subscribe
    subject: bus.operational.health.gateway
    message: Ping
    reply: Health
    delivery: request
    handler: health
