component: tool-executor
role: Runs the health tools, under a database role that can only read.
runtime_hook:
  module: historian_tools.service
  class: ToolExecutor
database_role: historian_tools
bindings:
  - direction: subscribe
    subject: bus.operational.health.tool-executor
    message: Ping
    reply: Health
    delivery: request
    handler: health
  - direction: subscribe
    subject: bus.operational.tools
    message: ToolRequest
    reply: ToolReply
    delivery: request
    handler: execute
