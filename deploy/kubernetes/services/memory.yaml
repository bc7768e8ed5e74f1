apiVersion: apps/v1
kind: Deployment
metadata:
  name: memory
  labels:
    app.kubernetes.io/name: memory
    app.kubernetes.io/component: service
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: memory}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: memory
        app.kubernetes.io/component: service
    spec:
      containers:
        - name: main
          args: [serve, memory]
          resources:
            requests: {cpu: 500m, memory: 384Mi}
            limits: {cpu: "2", memory: 1Gi}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: memory}
      volumes:
        - name: secrets
          secret: {secretName: memory, defaultMode: 0440}
        - name: tmp
          emptyDir: {sizeLimit: 64Mi}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: memory
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: memory}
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
  name: memory
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: memory}
