component: msp-archive
role: Appends episodes to each person's signed chain, and verifies it.
runtime_hook:
  module: historian_archive.service
  class: MspArchive
database_role: historian_archive
bindings:
  - direction: subscribe
    subject: bus.operational.health.msp-archive
    message: Ping
    reply: Health
    delivery: request
    handler: health
  - direction: subscribe
    subject: bus.knowledge.episodes
    message: Job
    delivery: work
    handler: archive
    # A backlog leaves connections for those who are waiting.
    concurrency: 2
  # The sweeper sends again what is still pending.
  - direction: publish
    subject: bus.knowledge.episodes
    message: Job
    delivery: work
  - direction: subscribe
    subject: bus.knowledge.settle
    message: ForTenant
    reply: Done
    delivery: request
    handler: settle
  - direction: subscribe
    subject: bus.knowledge.verify
    message: ForTenant
    reply: Verification
    delivery: request
    handler: verify
    # Each holds a connection while it reads a whole chain.
    concurrency: 2
  - direction: publish
    subject: bus.knowledge.archived
    message: ForTenant
    delivery: broadcast
