apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - gateway.yaml
  - chat-orchestrator.yaml
  - tool-executor.yaml
  - lab-extraction.yaml
  - physio-core.yaml
  - memory.yaml
  - msp-archive.yaml
patches:
  - path: every-service.yaml
    target: {kind: Deployment}
