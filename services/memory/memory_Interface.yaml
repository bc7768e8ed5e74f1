component: memory
role: Indexes the archive's episodes, and recalls them by seven streams.
runtime_hook:
  module: historian_memory.service
  class: Memory
database_role: historian_memory
bindings:
  - direction: subscribe
    subject: bus.operational.health.memory
    message: Ping
    reply: Health
    delivery: request
    handler: health
  - direction: subscribe
    subject: bus.knowledge.recall.ahead
    message: ReadAhead
    reply: Done
    delivery: request
    handler: read_ahead
  - direction: subscribe
    subject: bus.knowledge.recall.quick
    message: QuickRecall
    reply: Candidates
    delivery: request
    handler: recall_quickly
  - direction: subscribe
    subject: bus.knowledge.recall.deep
    message: DeepRecall
    reply: Recalled
    delivery: request
    handler: recall_deeply
  - direction: subscribe
    subject: bus.knowledge.index
    message: ForTenant
    reply: Done
    delivery: request
    handler: index_now
  - direction: subscribe
    subject: bus.knowledge.archived
    message: ForTenant
    delivery: broadcast
    handler: hear_archived
  - direction: subscribe
    subject: bus.knowledge.forgotten
    message: Job
    delivery: work
    handler: unindex
    concurrency: 8
  # The sweeper sends again what is still pending.
  - direction: publish
    subject: bus.knowledge.forgotten
    message: Job
    delivery: work
