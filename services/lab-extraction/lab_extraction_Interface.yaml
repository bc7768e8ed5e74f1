component: lab-extraction
role: Reads uploaded files into the record.
runtime_hook:
  module: historian_extraction.service
  class: LabExtraction
bindings:
  - direction: subscribe
    subject: bus.operational.health.lab-extraction
    message: Ping
    reply: Health
    delivery: request
    handler: health
