apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  labels:
    app.kubernetes.io/name: migrate
    app.kubernetes.io/component: operator
spec:
  # On a first start it fails until Postgres is up.
  backoffLimit: 10
  template:
    metadata:
      labels:
        app.kubernetes.io/name: migrate
        app.kubernetes.io/component: operator
    spec:
      restartPolicy: Never
      securityContext: {runAsUser: 10001, runAsGroup: 10001, fsGroup: 10001}
      containers:
        - name: main
          image: health-historian
          args: [migrate]
          env:
            - {name: HISTORIAN_VARIABLES_FILE, value: /run/secrets/historian/variables.json}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {cpu: "1", memory: 512Mi}
      volumes:
        - name: secrets
          secret: {secretName: migrate, defaultMode: 0440}
