# Apply it with ./apply.sh, which writes secrets/ first. See docs/hosting.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: historian
resources:
  - namespace.yaml
  - network-policies.yaml
  - servers/postgres.yaml
  - servers/nats.yaml
  - servers/redis.yaml
  - servers/qdrant.yaml
  - migrate.yaml
  - admin.yaml
  - services
patches:
  - path: every-pod.yaml
    target: {kind: Deployment|StatefulSet|Job}
images:
  - {name: health-historian, newTag: local}
# A Secret's name ends in a hash of what it holds, so a change restarts only the pods that mount it.
secretGenerator:
  - name: postgres
    files: [secrets/postgres/password, secrets/postgres/postgresql.conf]
  - name: nats
    files: [secrets/nats/nats.conf]
  - name: redis
    files: [secrets/redis/password, secrets/redis/redis.conf]
  - name: qdrant
    files: [secrets/qdrant/qdrant.json]
  - name: migrate
    files: [secrets/migrate/variables.json]
  - name: admin
    files: [secrets/admin/variables.json, secrets/admin/signing.key]
  - name: gateway
    files: [secrets/gateway/variables.json]
  - name: chat-orchestrator
    files: [secrets/chat-orchestrator/variables.json]
  - name: tool-executor
    files: [secrets/tool-executor/variables.json]
  - name: lab-extraction
    files: [secrets/lab-extraction/variables.json]
  - name: physio-core
    files: [secrets/physio-core/variables.json]
  - name: memory
    files: [secrets/memory/variables.json]
  - name: msp-archive
    files: [secrets/msp-archive/variables.json, secrets/msp-archive/signing.key]
