apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: qdrant
  labels:
    app.kubernetes.io/name: qdrant
    app.kubernetes.io/component: server
spec:
  serviceName: qdrant
  selector:
    matchLabels: {app.kubernetes.io/name: qdrant}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: qdrant
        app.kubernetes.io/component: server
    spec:
      securityContext: {runAsUser: 1000, runAsGroup: 1000, fsGroup: 1000}
      containers:
        - name: main
          image: qdrant/qdrant:v1.20.2-unprivileged
          command: [./qdrant, --config-path, /run/secrets/historian/qdrant.json]
          env:
            - {name: QDRANT_INIT_FILE_PATH, value: /tmp/initialised}
            - {name: QDRANT__STORAGE__SNAPSHOTS_PATH, value: /tmp/snapshots}
          volumeMounts:
            - {name: data, mountPath: /qdrant/storage}
            - {name: tmp, mountPath: /tmp}
          resources:
            requests: {cpu: 250m, memory: 512Mi}
            limits: {cpu: "4", memory: 4Gi}
          # No liveness probe: a large index takes minutes to load.
          readinessProbe:
            httpGet: {path: /readyz, port: 6333}
            periodSeconds: 5
            timeoutSeconds: 5
      volumes:
        - name: secrets
          secret: {secretName: qdrant, defaultMode: 0440}
        - {name: tmp, emptyDir: {}}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 20Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: qdrant
spec:
  selector: {app.kubernetes.io/name: qdrant}
  ports:
    - {name: http, port: 6333}
