apiVersion: apps/v1
kind: Deployment
metadata:
  name: physio-core
  labels:
    app.kubernetes.io/name: physio-core
    app.kubernetes.io/component: service
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: physio-core}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: physio-core
        app.kubernetes.io/component: service
    spec:
      containers:
        - name: main
          args: [serve, physio-core]
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {cpu: "1", memory: 512Mi}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: physio-core}
      volumes:
        - name: secrets
          secret: {secretName: physio-core, defaultMode: 0440}
        - name: tmp
          emptyDir: {sizeLimit: 64Mi}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: physio-core
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: physio-core}
  minReplicas: 2
  maxReplicas: 3
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: AverageValue, averageValue: 600m}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: physio-core
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: physio-core}
