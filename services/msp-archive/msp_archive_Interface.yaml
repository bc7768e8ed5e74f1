component: msp-archive
role: Reserved for the signed chain of episodes. Answers health checks only.
runtime_hook:
  module: historian_archive.service
  class: MspArchive
bindings:
  - direction: subscribe
    subject: bus.operational.health.msp-archive
    message: Ping
    reply: Health
    delivery: request
    handler: health
