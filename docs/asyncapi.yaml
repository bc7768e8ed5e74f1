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
  bus.operational.health.msp-archive:
    address: bus.operational.health.msp-archive
    description: 'Delivery: request.'
    messages:
      Ping:
        payload:
          $ref: '#/components/schemas/Ping'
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
  msp-archive.receive.bus.operational.health.msp-archive:
    action: receive
    channel:
      $ref: '#/channels/bus.operational.health.msp-archive'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Health'
  physio-core.receive.bus.operational.health.physio-core:
    action: receive
    channel:
      $ref: '#/channels/bus.operational.health.physio-core'
    reply:
      channel:
        $ref: '#/channels/replies'
      messages:
      - $ref: '#/channels/replies/messages/Health'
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
    Job:
      description: 'Points at a row of accepted work: a turn or an import.'
      properties:
        id:
          format: uuid
          title: Id
          type: string
        tenant:
          $ref: '#/components/schemas/Tenant'
      required:
      - id
      - tenant
      title: Job
      type: object
    Ping:
      description: Asks whether a service is up.
      properties: {}
      title: Ping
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
      required:
      - eventId
      - type
      - date
      - title
      title: Source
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
