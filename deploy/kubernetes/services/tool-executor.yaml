apiVersion: apps/v1
kind: Deployment
metadata:
  name: tool-executor
  labels:
    app.kubernetes.io/name: tool-executor
    app.kubernetes.io/component: service
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: tool-executor}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: tool-executor
        app.kubernetes.io/component: service
    spec:
      containers:
        - name: main
          args: [serve, tool-executor]
          resources:
            requests: {cpu: 250m, memory: 192Mi}
            limits: {cpu: "1", memory: 1Gi}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: tool-executor}
      volumes:
        - name: secrets
          secret: {secretName: tool-executor, defaultMode: 0440}
        - name: tmp
          emptyDir: {sizeLimit: 64Mi}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: tool-executor
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: tool-executor}
  minReplicas: 2
  maxReplicas: 4
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: AverageValue, averageValue: 600m}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: tool-executor
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: tool-executor}
