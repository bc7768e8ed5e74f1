component: memory
role: Reserved for recall. Answers health checks only.
runtime_hook:
  module: historian_memory.service
  class: Memory
bindings:
  - direction: subscribe
    subject: bus.operational.health.memory
    message: Ping
    reply: Health
    delivery: request
    handler: health
