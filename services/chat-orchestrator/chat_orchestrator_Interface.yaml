component: chat-orchestrator
role: Takes turns, each as one model session.
runtime_hook:
  module: historian_chat.service
  class: ChatOrchestrator
bindings:
  - direction: subscribe
    subject: bus.operational.health.chat-orchestrator
    message: Ping
    reply: Health
    delivery: request
    handler: health
