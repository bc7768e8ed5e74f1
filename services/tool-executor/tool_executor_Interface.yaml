component: tool-executor
role: Runs the health tools, under a database role that can only read.
runtime_hook:
  module: historian_tools.service
  class: ToolExecutor
bindings:
  - direction: subscribe
    subject: bus.operational.health.tool-executor
    message: Ping
    reply: Health
    delivery: request
    handler: health
