# Generated from the interface files by `make docs`.
asyncapi: 3.0.0
info:
  title: The Health Historian bus
  version: 0.1.0
defaultContentType: application/json
channels:
  replies:
    address: null
    messages:
      Health:
        payload:
          $ref: '#/components/schemas/Health'
      ToolReply:
        payload:
          $ref: '#/components/schemas/ToolReply'
      Done:
        payload:
          $ref: '#/components/schemas/Done'
      ConnectionReport:
        payload:
          $ref: '#/components/schemas/ConnectionReport'
      BodyReading:
        payload:
          $ref: '#/components/schemas/BodyReading'
      Candidates:
        payload:
          $ref: '#/components/schemas/Candidates'
      Recalled:
        payload:
          $ref: '#/components/schemas/Recalled'
      Predicted:
        payload:
          $ref: '#/components/schemas/Predicted'
      BodyTicks:
        payload:
          $ref: '#/components/schemas/BodyTicks'
      Verification:
        payload:
          $ref: '#/components/schemas/Verification'
  bus.operational.health.chat-orchestrator:
    address: bus.operational.health.chat-orchestrator
    description: 'Delivery: request.'
    messages:
      Ping:
        payload:
          $ref: '#/components/schemas/Ping'
  bus.operational.turns:
    address: bus.operational.turns
    description: 'Delivery: work.'
    messages:
      Job:
        payload:
          $ref: '#/components/schemas/Job'
  bus.operational.cancel:
    address: bus.operational.cancel
    description: 'Delivery: broadcast.'
    messages:
      CancelTurn:
        payload:
          $ref: '#/components/schemas/CancelTurn'
  bus.operational.tools:
    address: bus.operational.tools
    description: 'Delivery: request.'
    messages:
      ToolRequest:
        payload:
          $ref: '#/components/schemas/ToolRequest'
  bus.operational.frames.any:
    parameters:
      id: {}
    address: bus.operational.frames.{id}
    description: 'Delivery: stream.'
    messages:
      Frame:
        payload:
          $ref: '#/components/schemas/Frame'
  bus.knowledge.settle:
    address: bus.knowledge.settle
    description: 'Delivery: request.'
    messages:
      ForTenant:
        payload:
          $ref: '#/components/schemas/ForTenant'
  bus.knowledge.drop-contexts:
    address: bus.knowledge.drop-contexts
    description: 'Delivery: request.'
    messages:
      DropContexts:
        payload:
          $ref: '#/components/schemas/DropContexts'
  bus.operational.connection-test:
    address: bus.operational.connection-test
    description: 'Delivery: request.'
    messages:
      ConnectionTest:
        payload:
          $ref: '#/components/schemas/ConnectionTest'
  bus.physical.snapshot:
    address: bus.physical.snapshot
    description: 'Delivery: request.'
    messages:
      BodyRequest:
        payload:
          $ref: '#/components/schemas/BodyRequest'
  bus.physical.stimulus:
    address: bus.physical.stimulus
    description: 'Delivery: request.'
    messages:
      Stimulate:
        payload:
          $ref: '#/components/schemas/Stimulate'
  bus.knowledge.recall.ahead:
    address: bus.knowledge.recall.ahead
    description: 'Delivery: request.'
    messages:
      ReadAhead:
        payload:
          $ref: '#/components/schemas/ReadAhead'
  bus.knowledge.recall.quick:
    address: bus.knowledge.recall.quick
    description: 'Delivery: request.'
    messages:
      QuickRecall:
        payload:
          $ref: '#/components/schemas/QuickRecall'
  bus.knowledge.recall.deep:
    address: bus.knowledge.recall.deep
    description: 'Delivery: request.'
    messages:
      DeepRecall:
        payload:
          $ref: '#/components/schemas/DeepRecall'
  bus.knowledge.prediction:
    address: bus.knowledge.prediction
    description: 'Delivery: request.'
    messages:
      PredictionRequest:
        payload:
          $ref: '#/components/schemas/PredictionRequest'
  bus.operational.health.gateway:
    address: bus.operational.health.gateway
    description: 'Delivery: request.'
    messages:
      Ping:
        payload:
          $ref: '#/components/schemas/Ping'
  bus.operational.health.any:
    parameters:
      id: {}
    address: bus.operational.health.{id}
    description: 'Delivery: request.'
    messages:
      Ping:
        payload:
          $ref: '#/components/schemas/Ping'
  bus.operational.imports:
    address: bus.operational.imports
    description: 'Delivery: work.'
    messages:
      Job:
        payload:
          $ref: '#/components/schemas/Job'
  bus.physical.watch:
    address: bus.physical.watch
    description: 'Delivery: request.'
    messages:
      WatchBody:
        payload:
          $ref: '#/components/schemas/WatchBody'
  bus.knowledge.verify:
    address: bus.knowledge.verify
    description: 'Delivery: request.'
    messages:
      ForTenant:
        payload:
          $ref: '#/components/schemas/ForTenant'
  bus.knowledge.index:
    address: bus.knowledge.index
    description: 'Delivery: request.'
    messages:
      ForTenant:
        payload:
          $ref: '#/components/schemas/ForTenant'
  bus.operational.health.lab-extraction:
    address: bus.operational.health.lab-extraction
    description: 'Delivery: request.'
    messages:
      Ping:
        payload:
          $ref: '#/components/schemas/Ping'
  bus.operational.health.memory:
    address: bus.operational.health.memory
    description: 'Delivery: request.'
    messages:
      Ping:
        payload:
          $ref: '#/components/schemas/Ping'
  bus.knowledge.archived:
    address: bus.knowledge.archived
    description: 'Delivery: broadcast.'
    messages:
      ForTenant:
        payload:
          $ref: '#/components/schemas/ForTenant'
  bus.knowledge.forgotten:
    address: bus.knowledge.forgotten
    description: 'Delivery: work.'
    messages:
      Job:
        payload:
          $ref: '#/components/schemas/Job'
  bus.operational.health.msp-archive:
    address: bus.operational.health.msp-archive
    description: 'Delivery: request.'
    messages:
      Ping:
        payload:
          $ref: '#/components/schemas/Ping'
  bus.knowledge.episodes:
    address: bus.knowledge.episodes
    description: 'Delivery: work.'
    messages:
      Job:
        payload:
          $ref: '#/components/schemas/Job'
  bus.operational.health.physio-core:
    address: bus.operational.health.physio-core
    description: 'Delivery: request.'
    messages:
      Ping:
        payload:
          $ref: '#/components/schemas/Ping'
  bus.operational.health.tool-executor:
    address: bus.operational.health.tool-executor
    description: 'Delivery: request.'
    messages:
      Ping:
        payload:
          $ref: '#/components/schemas/Ping'
operations:
  chat-orchestrator.receive.bus.operational.health.chat-orchestrator:
    action: receive
    channel:
      $ref: '#/channels/bus.operational.health.chat-orchestrator'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Health'
  chat-orchestrator.receive.bus.operational.turns:
    action: receive
    channel:
      $ref: '#/channels/bus.operational.turns'
  chat-orchestrator.send.bus.operational.turns:
    action: send
    channel:
      $ref: '#/channels/bus.operational.turns'
  chat-orchestrator.receive.bus.operational.cancel:
    action: receive
    channel:
      $ref: '#/channels/bus.operational.cancel'
  chat-orchestrator.send.bus.operational.tools:
    action: send
    channel:
      $ref: '#/channels/bus.operational.tools'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/ToolReply'
  chat-orchestrator.send.bus.operational.frames.any:
    action: send
    channel:
      $ref: '#/channels/bus.operational.frames.any'
  chat-orchestrator.send.bus.knowledge.settle:
    action: send
    channel:
      $ref: '#/channels/bus.knowledge.settle'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Done'
  chat-orchestrator.receive.bus.knowledge.drop-contexts:
    action: receive
    channel:
      $ref: '#/channels/bus.knowledge.drop-contexts'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Done'
  chat-orchestrator.receive.bus.operational.connection-test:
    action: receive
    channel:
      $ref: '#/channels/bus.operational.connection-test'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/ConnectionReport'
  cim.send.bus.physical.snapshot:
    action: send
    channel:
      $ref: '#/channels/bus.physical.snapshot'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/BodyReading'
  cim.send.bus.physical.stimulus:
    action: send
    channel:
      $ref: '#/channels/bus.physical.stimulus'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/BodyReading'
  cim.send.bus.knowledge.recall.ahead:
    action: send
    channel:
      $ref: '#/channels/bus.knowledge.recall.ahead'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Done'
  cim.send.bus.knowledge.recall.quick:
    action: send
    channel:
      $ref: '#/channels/bus.knowledge.recall.quick'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Candidates'
  cim.send.bus.knowledge.recall.deep:
    action: send
    channel:
      $ref: '#/channels/bus.knowledge.recall.deep'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Recalled'
  cim.receive.bus.knowledge.prediction:
    action: receive
    channel:
      $ref: '#/channels/bus.knowledge.prediction'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Predicted'
  gateway.receive.bus.operational.health.gateway:
    action: receive
    channel:
      $ref: '#/channels/bus.operational.health.gateway'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Health'
  gateway.send.bus.operational.health.any:
    action: send
    channel:
      $ref: '#/channels/bus.operational.health.any'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Health'
  gateway.send.bus.operational.turns:
    action: send
    channel:
      $ref: '#/channels/bus.operational.turns'
  gateway.send.bus.operational.cancel:
    action: send
    channel:
      $ref: '#/channels/bus.operational.cancel'
  gateway.receive.bus.operational.frames.any:
    action: receive
    channel:
      $ref: '#/channels/bus.operational.frames.any'
  gateway.send.bus.operational.imports:
    action: send
    channel:
      $ref: '#/channels/bus.operational.imports'
  gateway.send.bus.physical.snapshot:
    action: send
    channel:
      $ref: '#/channels/bus.physical.snapshot'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/BodyReading'
  gateway.send.bus.physical.watch:
    action: send
    channel:
      $ref: '#/channels/bus.physical.watch'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/BodyTicks'
  gateway.send.bus.knowledge.settle:
    action: send
    channel:
      $ref: '#/channels/bus.knowledge.settle'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Done'
  gateway.send.bus.knowledge.verify:
    action: send
    channel:
      $ref: '#/channels/bus.knowledge.verify'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Verification'
  gateway.send.bus.knowledge.index:
    action: send
    channel:
      $ref: '#/channels/bus.knowledge.index'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Done'
  gateway.send.bus.knowledge.recall.quick:
    action: send
    channel:
      $ref: '#/channels/bus.knowledge.recall.quick'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Candidates'
  gateway.send.bus.knowledge.recall.deep:
    action: send
    channel:
      $ref: '#/channels/bus.knowledge.recall.deep'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Recalled'
  gateway.send.bus.knowledge.prediction:
    action: send
    channel:
      $ref: '#/channels/bus.knowledge.prediction'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Predicted'
  gateway.send.bus.knowledge.drop-contexts:
    action: send
    channel:
      $ref: '#/channels/bus.knowledge.drop-contexts'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Done'
  gateway.send.bus.operational.tools:
    action: send
    channel:
      $ref: '#/channels/bus.operational.tools'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/ToolReply'
  gateway.send.bus.operational.connection-test:
    action: send
    channel:
      $ref: '#/channels/bus.operational.connection-test'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/ConnectionReport'
  lab-extraction.receive.bus.operational.health.lab-extraction:
    action: receive
    channel:
      $ref: '#/channels/bus.operational.health.lab-extraction'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Health'
  lab-extraction.receive.bus.operational.imports:
    action: receive
    channel:
      $ref: '#/channels/bus.operational.imports'
  lab-extraction.send.bus.operational.imports:
    action: send
    channel:
      $ref: '#/channels/bus.operational.imports'
  memory.receive.bus.operational.health.memory:
    action: receive
    channel:
      $ref: '#/channels/bus.operational.health.memory'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Health'
  memory.receive.bus.knowledge.recall.ahead:
    action: receive
    channel:
      $ref: '#/channels/bus.knowledge.recall.ahead'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Done'
  memory.receive.bus.knowledge.recall.quick:
    action: receive
    channel:
      $ref: '#/channels/bus.knowledge.recall.quick'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Candidates'
  memory.receive.bus.knowledge.recall.deep:
    action: receive
    channel:
      $ref: '#/channels/bus.knowledge.recall.deep'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Recalled'
  memory.receive.bus.knowledge.index:
    action: receive
    channel:
      $ref: '#/channels/bus.knowledge.index'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Done'
  memory.receive.bus.knowledge.archived:
    action: receive
    channel:
      $ref: '#/channels/bus.knowledge.archived'
  memory.receive.bus.knowledge.forgotten:
    action: receive
    channel:
      $ref: '#/channels/bus.knowledge.forgotten'
  memory.send.bus.knowledge.forgotten:
    action: send
    channel:
      $ref: '#/channels/bus.knowledge.forgotten'
  msp-archive.receive.bus.operational.health.msp-archive:
    action: receive
    channel:
      $ref: '#/channels/bus.operational.health.msp-archive'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Health'
  msp-archive.receive.bus.knowledge.episodes:
    action: receive
    channel:
      $ref: '#/channels/bus.knowledge.episodes'
  msp-archive.send.bus.knowledge.episodes:
    action: send
    channel:
      $ref: '#/channels/bus.knowledge.episodes'
  msp-archive.receive.bus.knowledge.settle:
    action: receive
    channel:
      $ref: '#/channels/bus.knowledge.settle'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Done'
  msp-archive.receive.bus.knowledge.verify:
    action: receive
    channel:
      $ref: '#/channels/bus.knowledge.verify'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Verification'
  msp-archive.send.bus.knowledge.archived:
    action: send
    channel:
      $ref: '#/channels/bus.knowledge.archived'
  physio-core.receive.bus.operational.health.physio-core:
    action: receive
    channel:
      $ref: '#/channels/bus.operational.health.physio-core'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Health'
  physio-core.receive.bus.physical.snapshot:
    action: receive
    channel:
      $ref: '#/channels/bus.physical.snapshot'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/BodyReading'
  physio-core.receive.bus.physical.stimulus:
    action: receive
    channel:
      $ref: '#/channels/bus.physical.stimulus'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/BodyReading'
  physio-core.receive.bus.physical.watch:
    action: receive
    channel:
      $ref: '#/channels/bus.physical.watch'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/BodyTicks'
  tool-executor.receive.bus.operational.health.tool-executor:
    action: receive
    channel:
      $ref: '#/channels/bus.operational.health.tool-executor'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Health'
  tool-executor.receive.bus.operational.tools:
    action: receive
    channel:
      $ref: '#/channels/bus.operational.tools'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/ToolReply'
components:
  schemas:
    AISettings:
      additionalProperties: false
      properties:
        provider:
          anyOf:
          - enum:
            - openai
            - google
            - local
            - builtin
            type: string
          - type: 'null'
          default: null
          title: Provider
        model:
          anyOf:
          - maxLength: 200
            pattern: ^[\w/][\w./:@+-]*$
            type: string
          - type: 'null'
          default: null
          title: Model
        openaiReasoningEffort:
          default: medium
          enum:
          - none
          - minimal
          - low
          - medium
          - high
          - xhigh
          title: Openaireasoningeffort
          type: string
        geminiThinkingLevel:
          default: high
          enum:
          - low
          - high
          title: Geminithinkinglevel
          type: string
        agenticMode:
          default: true
          title: Agenticmode
          type: boolean
        embodiedMode:
          default: true
          title: Embodiedmode
          type: boolean
        webSearch:
          default: false
          title: Websearch
          type: boolean
        sharePrivate:
          default: false
          title: Shareprivate
          type: boolean
      title: AISettings
      type: object
    BodyReading:
      properties:
        state:
          $ref: '#/components/schemas/BodyState'
        resting:
          $ref: '#/components/schemas/Matrix'
        arc:
          title: Arc
          type: string
        bioImpact:
          default: 0.0
          maximum: 1
          minimum: 0
          title: Bioimpact
          type: number
      required:
      - state
      - resting
      - arc
      title: BodyReading
      type: object
    BodyRequest:
      description: Asks for the body as it is now.
      properties:
        tenant:
          $ref: '#/components/schemas/Tenant'
        timeZone:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Timezone
      required:
      - tenant
      title: BodyRequest
      type: object
    BodyState:
      properties:
        hormones:
          additionalProperties:
            type: number
          title: Hormones
          type: object
        vitals:
          $ref: '#/components/schemas/Vitals'
        matrix:
          $ref: '#/components/schemas/Matrix'
        qualia:
          $ref: '#/components/schemas/Qualia'
        color:
          $ref: '#/components/schemas/Color'
        emotiveHash:
          title: Emotivehash
          type: string
      required:
      - hormones
      - vitals
      - matrix
      - qualia
      - color
      - emotiveHash
      title: BodyState
      type: object
    BodyTicks:
      properties:
        states:
          items:
            $ref: '#/components/schemas/BodyState'
          title: States
          type: array
        until:
          format: date-time
          title: Until
          type: string
      required:
      - states
      - until
      title: BodyTicks
      type: object
    CancelTurn:
      properties:
        turnId:
          format: uuid
          title: Turnid
          type: string
      required:
      - turnId
      title: CancelTurn
      type: object
    Candidate:
      properties:
        id:
          format: uuid
          title: Id
          type: string
        logOdds:
          title: Logodds
          type: number
        admitted:
          enum:
          - 'yes'
          - if_in_time
          - 'no'
          title: Admitted
          type: string
        signals:
          additionalProperties:
            type: number
          propertyNames:
            enum:
            - narrative
            - intuition
            - reflection
            - emotion
            - salience
            - sensory
            - temporal
          title: Signals
          type: object
      required:
      - id
      - logOdds
      - admitted
      - signals
      title: Candidate
      type: object
    Candidates:
      description: What the quick streams found. Only deep recall reads it, on any
        replica.
      properties:
        probe:
          $ref: '#/components/schemas/Probe'
        found:
          default: []
          items:
            $ref: '#/components/schemas/Candidate'
          title: Found
          type: array
        threads:
          additionalProperties:
            type: number
          title: Threads
          type: object
        dense:
          default: false
          title: Dense
          type: boolean
        complete:
          default: true
          title: Complete
          type: boolean
      title: Candidates
      type: object
    Color:
      description: A point in Oklab, and the nearest colour that a screen can show.
      properties:
        lightness:
          title: Lightness
          type: number
        a:
          title: A
          type: number
        b:
          title: B
          type: number
        hex:
          title: Hex
          type: string
      required:
      - lightness
      - a
      - b
      - hex
      title: Color
      type: object
    ConnectionReport:
      properties:
        ok:
          title: Ok
          type: boolean
        model:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          description: The one that was tried. `builtin` has none.
          title: Model
        error:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          description: The cause and the fix. It never holds a key.
          title: Error
        code:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Code
      required:
      - ok
      title: ConnectionReport
      type: object
    ConnectionTest:
      properties:
        settings:
          $ref: '#/components/schemas/AISettings'
        seconds:
          description: How long the model has to begin its reply.
          title: Seconds
          type: number
        tenant:
          anyOf:
          - $ref: '#/components/schemas/Tenant'
          - type: 'null'
          default: null
          description: Whose tokens it spends.
      required:
      - settings
      - seconds
      title: ConnectionTest
      type: object
    DeepRecall:
      properties:
        cue:
          $ref: '#/components/schemas/QuickRecall'
        candidates:
          $ref: '#/components/schemas/Candidates'
        body:
          anyOf:
          - $ref: '#/components/schemas/BodyReading'
          - type: 'null'
          default: null
        anchor:
          default: ''
          title: Anchor
          type: string
        limit:
          default: 10
          maximum: 100
          minimum: 1
          title: Limit
          type: integer
      required:
      - cue
      - candidates
      title: DeepRecall
      type: object
    Done:
      description: The reply to a request that has nothing to tell.
      properties: {}
      title: Done
      type: object
    DropContexts:
      description: These turns were forgotten, so their predictions and streams must
        go.
      properties:
        tenant:
          $ref: '#/components/schemas/Tenant'
        contextIds:
          items:
            format: uuid
            type: string
          title: Contextids
          type: array
      required:
      - tenant
      - contextIds
      title: DropContexts
      type: object
    ForTenant:
      description: A request that needs only to say whose episodes it is about.
      properties:
        tenant:
          $ref: '#/components/schemas/Tenant'
      required:
      - tenant
      title: ForTenant
      type: object
    Frame:
      description: One event of a turn's stream. Ids rise, across attempts too.
      properties:
        id:
          title: Id
          type: integer
        type:
          enum:
          - tool_call_start
          - tool_call_result
          - content_chunk
          - content_reset
          - thinking
          - web_search
          - phase
          - complete
          - error
          title: Type
          type: string
        data:
          additionalProperties: true
          title: Data
          type: object
      required:
      - id
      - type
      - data
      title: Frame
      type: object
    Health:
      properties:
        service:
          title: Service
          type: string
        pid:
          title: Pid
          type: integer
      required:
      - service
      - pid
      title: Health
      type: object
    Hit:
      properties:
        id:
          format: uuid
          title: Id
          type: string
        score:
          title: Score
          type: number
        streams:
          additionalProperties:
            type: number
          propertyNames:
            enum:
            - narrative
            - intuition
            - reflection
            - emotion
            - salience
            - sensory
            - temporal
          title: Streams
          type: object
      required:
      - id
      - score
      - streams
      title: Hit
      type: object
    Job:
      description: 'Points at a row of accepted work: a turn, an import, or a change
        to the episodes.'
      properties:
        id:
          format: uuid
          title: Id
          type: string
        tenant:
          $ref: '#/components/schemas/Tenant'
        trace:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Trace
      required:
      - id
      - tenant
      title: Job
      type: object
    Matrix:
      description: The first five are the core.
      properties:
        stress:
          maximum: 1
          minimum: 0
          title: Stress
          type: number
        warmth:
          maximum: 1
          minimum: 0
          title: Warmth
          type: number
        drive:
          maximum: 1
          minimum: 0
          title: Drive
          type: number
        clarity:
          maximum: 1
          minimum: 0
          title: Clarity
          type: number
        joy:
          maximum: 1
          minimum: 0
          title: Joy
          type: number
        alertness:
          maximum: 1
          minimum: 0
          title: Alertness
          type: number
        connection:
          maximum: 1
          minimum: 0
          title: Connection
          type: number
        groundedness:
          maximum: 1
          minimum: 0
          title: Groundedness
          type: number
        openness:
          maximum: 1
          minimum: 0
          title: Openness
          type: number
      required:
      - stress
      - warmth
      - drive
      - clarity
      - joy
      - alertness
      - connection
      - groundedness
      - openness
      title: Matrix
      type: object
    Ping:
      description: Asks whether a service is up.
      properties: {}
      title: Ping
      type: object
    Predicted:
      description: None before the prediction is made, and after its session has timed
        out.
      properties:
        prediction:
          anyOf:
          - $ref: '#/components/schemas/Prediction'
          - type: 'null'
      required:
      - prediction
      title: Predicted
      type: object
    Prediction:
      properties:
        implicitIntent:
          default: ''
          title: Implicitintent
          type: string
        emotionalTrajectory:
          default: ''
          title: Emotionaltrajectory
          type: string
        adjustment:
          default: ''
          title: Adjustment
          type: string
        followUps:
          default: []
          items:
            type: string
          title: Followups
          type: array
      title: Prediction
      type: object
    PredictionRequest:
      properties:
        tenant:
          $ref: '#/components/schemas/Tenant'
        contextId:
          format: uuid
          title: Contextid
          type: string
      required:
      - tenant
      - contextId
      title: PredictionRequest
      type: object
    Probe:
      description: A message as the index sees it. Words are hashes.
      properties:
        words:
          additionalProperties:
            type: number
          title: Words
          type: object
        rarest:
          default: []
          items:
            type: integer
          title: Rarest
          type: array
        meaning:
          default: []
          items:
            type: number
          title: Meaning
          type: array
        speakers:
          default: []
          items:
            type: integer
          title: Speakers
          type: array
        linkedNames:
          default: []
          items:
            type: integer
          title: Linkednames
          type: array
        sensations:
          default: []
          items:
            type: integer
          title: Sensations
          type: array
        times:
          default: []
          items:
            maxItems: 2
            minItems: 2
            prefixItems:
            - type: number
            - type: number
            type: array
          title: Times
          type: array
        asksWhen:
          default: false
          title: Askswhen
          type: boolean
        asksWhatWasSaid:
          default: false
          title: Askswhatwassaid
          type: boolean
      title: Probe
      type: object
    Qualia:
      properties:
        intensity:
          maximum: 1
          minimum: 0
          title: Intensity
          type: number
        tone:
          title: Tone
          type: string
        texture:
          title: Texture
          type: string
      required:
      - intensity
      - tone
      - texture
      title: Qualia
      type: object
    QuickRecall:
      properties:
        tenant:
          $ref: '#/components/schemas/Tenant'
        text:
          title: Text
          type: string
        tags:
          default: []
          items:
            type: string
          title: Tags
          type: array
        now:
          format: date-time
          title: Now
          type: string
        timeZone:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Timezone
        exclude:
          default: []
          items:
            format: uuid
            type: string
          title: Exclude
          type: array
      required:
      - tenant
      - text
      - now
      title: QuickRecall
      type: object
    ReadAhead:
      description: A message that will shortly prompt a recall, once the model has
        made its sync call.
      properties:
        text:
          title: Text
          type: string
      required:
      - text
      title: ReadAhead
      type: object
    Recalled:
      properties:
        hits:
          items:
            $ref: '#/components/schemas/Hit'
          title: Hits
          type: array
        dense:
          title: Dense
          type: boolean
        complete:
          default: true
          title: Complete
          type: boolean
      required:
      - hits
      - dense
      title: Recalled
      type: object
    Source:
      properties:
        eventId:
          format: uuid
          title: Eventid
          type: string
        type:
          enum:
          - lab_result
          - doctor_visit
          - medication
          - intervention
          - metric
          - vice
          - condition
          - procedure
          - immunization
          - document
          title: Type
          type: string
        date:
          format: date
          title: Date
          type: string
        title:
          title: Title
          type: string
        pages:
          default: []
          description: The pages of a document that the answer cites, from 1. Absent
            with none.
          items:
            type: integer
          title: Pages
          type: array
      required:
      - eventId
      - type
      - date
      - title
      title: Source
      type: object
    Stimulate:
      description: Runs the gap. Sent again for the same turn, it moves nothing and
        gets the same reply.
      properties:
        tenant:
          $ref: '#/components/schemas/Tenant'
        timeZone:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Timezone
        turnId:
          format: uuid
          title: Turnid
          type: string
        stimulus:
          $ref: '#/components/schemas/Stimulus'
        confidence:
          maximum: 1
          minimum: 0
          title: Confidence
          type: number
      required:
      - tenant
      - turnId
      - stimulus
      - confidence
      title: Stimulate
      type: object
    Stimulus:
      description: How a message strikes the assistant.
      properties:
        valence:
          default: 0.0
          maximum: 1
          minimum: -1
          title: Valence
          type: number
        arousal:
          default: 0.0
          maximum: 1
          minimum: 0
          title: Arousal
          type: number
        stress:
          default: 0.0
          maximum: 1
          minimum: 0
          title: Stress
          type: number
        warmth:
          default: 0.0
          maximum: 1
          minimum: 0
          title: Warmth
          type: number
      title: Stimulus
      type: object
    Tenant:
      description: Whose data a request may touch. It comes from the gateway's token,
        never from a model.
      properties:
        recordId:
          format: uuid
          title: Recordid
          type: string
        accountId:
          format: uuid
          title: Accountid
          type: string
      required:
      - recordId
      - accountId
      title: Tenant
      type: object
    ToolReply:
      description: '`invalid` is the caller''s mistake, which it may correct; `failed`
        is ours.'
      properties:
        status:
          enum:
          - completed
          - invalid
          - failed
          title: Status
          type: string
        content:
          description: "JSON for the model: the result, or {\"error\": \"\u2026\"\
            }."
          title: Content
          type: string
        sources:
          default: []
          description: The events that the result drew on.
          items:
            $ref: '#/components/schemas/Source'
          title: Sources
          type: array
      required:
      - status
      - content
      title: ToolReply
      type: object
    ToolRequest:
      properties:
        tenant:
          $ref: '#/components/schemas/Tenant'
        includePrivate:
          title: Includeprivate
          type: boolean
        name:
          title: Name
          type: string
        arguments:
          additionalProperties: true
          title: Arguments
          type: object
      required:
      - tenant
      - includePrivate
      - name
      - arguments
      title: ToolRequest
      type: object
    Verification:
      properties:
        valid:
          title: Valid
          type: boolean
        episodes:
          title: Episodes
          type: integer
        firstBad:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
          default: null
          title: Firstbad
        reason:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Reason
        keyFingerprint:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Keyfingerprint
      required:
      - valid
      - episodes
      title: Verification
      type: object
    Vitals:
      properties:
        heartRate:
          title: Heartrate
          type: number
        breathingRate:
          title: Breathingrate
          type: number
        vagalTone:
          maximum: 1
          minimum: 0
          title: Vagaltone
          type: number
      required:
      - heartRate
      - breathingRate
      - vagalTone
      title: Vitals
      type: object
    WatchBody:
      description: Asks for each tick since `after`, or for the present one.
      properties:
        tenant:
          $ref: '#/components/schemas/Tenant'
        timeZone:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Timezone
        after:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          default: null
          title: After
      required:
      - tenant
      title: WatchBody
      type: object
