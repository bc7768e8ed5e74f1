# A patch on all seven Deployments.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  template:
    spec:
      # The gateway's pause, then HISTORIAN_DRAIN_SECONDS, then time to close.
      terminationGracePeriodSeconds: 85
      securityContext: {runAsUser: 10001, runAsGroup: 10001, fsGroup: 10001}
      initContainers:
        - name: await-migration
          image: health-historian
          args: [await-migration]
          env:
            - {name: HISTORIAN_VARIABLES_FILE, value: /run/secrets/historian/variables.json}
          volumeMounts:
            - {name: secrets, mountPath: /run/secrets/historian, readOnly: true}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {cpu: "1", memory: 256Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
      containers:
        - name: main
          image: health-historian
          env:
            - {name: HISTORIAN_VARIABLES_FILE, value: /run/secrets/historian/variables.json}
            - {name: HISTORIAN_PROBE_PORT, value: "8081"}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
          # Each is about this process alone. The gateway's public /readyz is about every service.
          startupProbe:
            httpGet: {path: /readyz, port: 8081}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 90
          readinessProbe:
            httpGet: {path: /readyz, port: 8081}
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /livez, port: 8081}
            timeoutSeconds: 5
            failureThreshold: 6
