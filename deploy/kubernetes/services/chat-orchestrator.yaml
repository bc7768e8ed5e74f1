apiVersion: apps/v1
kind: Deployment
metadata:
  name: chat-orchestrator
  labels:
    app.kubernetes.io/name: chat-orchestrator
    app.kubernetes.io/component: service
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: chat-orchestrator}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: chat-orchestrator
        app.kubernetes.io/component: service
    spec:
      containers:
        - name: main
          args: [serve, chat-orchestrator]
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            limits: {cpu: "2", memory: 1Gi}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: chat-orchestrator}
      volumes:
        - name: secrets
          secret: {secretName: chat-orchestrator, defaultMode: 0440}
        - name: tmp
          emptyDir: {sizeLimit: 64Mi}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: chat-orchestrator
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: chat-orchestrator}
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: AverageValue, averageValue: 600m}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: chat-orchestrator
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: chat-orchestrator}
