component: lab-extraction
role: Reads uploaded files into the record.
runtime_hook:
  module: historian_extraction.service
  class: LabExtraction
database_role: historian_extraction
bindings:
  - direction: subscribe
    subject: bus.operational.health.lab-extraction
    message: Ping
    reply: Health
    delivery: request
    handler: health
  - direction: subscribe
    subject: bus.operational.imports
    message: Job
    delivery: work
    handler: run_import
    # A file is parsed in memory.
    concurrency: 2
  # The sweeper sends again what is still pending.
  - direction: publish
    subject: bus.operational.imports
    message: Job
    delivery: work
