component: cim
role: Builds what the model is told in each phase of a turn, within its budgets.
runtime_hook:
  module: historian_chat.cim.service
  class: CIM
bindings:
  - direction: publish
    subject: bus.physical.snapshot
    message: BodyRequest
    reply: BodyReading
    delivery: request
  - direction: publish
    subject: bus.physical.stimulus
    message: Stimulate
    reply: BodyReading
    delivery: request
  - direction: publish
    subject: bus.knowledge.recall.ahead
    message: ReadAhead
    reply: Done
    delivery: request
  - direction: publish
    subject: bus.knowledge.recall.quick
    message: QuickRecall
    reply: Candidates
    delivery: request
  - direction: publish
    subject: bus.knowledge.recall.deep
    message: DeepRecall
    reply: Recalled
    delivery: request
  - direction: subscribe
    subject: bus.knowledge.prediction
    message: PredictionRequest
    reply: Predicted
    delivery: request
    handler: prediction
