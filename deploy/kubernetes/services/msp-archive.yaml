apiVersion: apps/v1
kind: Deployment
metadata:
  name: msp-archive
  labels:
    app.kubernetes.io/name: msp-archive
    app.kubernetes.io/component: service
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: msp-archive}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: msp-archive
        app.kubernetes.io/component: service
    spec:
      containers:
        - name: main
          args: [serve, msp-archive]
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {cpu: "1", memory: 512Mi}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: msp-archive}
      volumes:
        - name: secrets
          secret: {secretName: msp-archive, defaultMode: 0440}
        - name: tmp
          emptyDir: {sizeLimit: 64Mi}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: msp-archive
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: msp-archive}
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
  name: msp-archive
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: msp-archive}
