# Apart from the rest, so that nothing is public before the first account is made.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: historian
resources:
  - ingress.yaml
