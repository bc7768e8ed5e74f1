apiVersion: apps/v1
kind: Deployment
metadata:
  name: lab-extraction
  labels:
    app.kubernetes.io/name: lab-extraction
    app.kubernetes.io/component: service
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: lab-extraction}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: lab-extraction
        app.kubernetes.io/component: service
    spec:
      containers:
        - name: main
          args: [serve, lab-extraction]
          resources:
            requests: {cpu: 500m, memory: 512Mi}
            limits: {cpu: "4", memory: 4Gi}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: lab-extraction}
      volumes:
        - name: secrets
          secret: {secretName: lab-extraction, defaultMode: 0440}
        - name: tmp
          emptyDir: {sizeLimit: 40Gi}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: lab-extraction
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: lab-extraction}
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
  name: lab-extraction
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: lab-extraction}
