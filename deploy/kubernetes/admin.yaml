# For `historian users`, `backup` and `restore`. It holds the database owner's login and the
# signing key, so it runs only while the operator has scaled it up.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: admin
  labels:
    app.kubernetes.io/name: admin
    app.kubernetes.io/component: operator
spec:
  replicas: 0
  selector:
    matchLabels: {app.kubernetes.io/name: admin}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: admin
        app.kubernetes.io/component: operator
    spec:
      terminationGracePeriodSeconds: 1
      securityContext: {runAsUser: 10001, runAsGroup: 10001, fsGroup: 10001}
      containers:
        - name: main
          image: health-historian
          command: [sleep, infinity]
          env:
            - {name: HISTORIAN_VARIABLES_FILE, value: /run/secrets/historian/variables.json}
            - {name: HISTORIAN_DATA_DIR, value: /tmp/data}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {cpu: "2", memory: 1Gi}
      volumes:
        - name: secrets
          secret: {secretName: admin, defaultMode: 0440}
        - {name: tmp, emptyDir: {}}
