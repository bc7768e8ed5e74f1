apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: postgres
  labels:
    app.kubernetes.io/name: postgres
    app.kubernetes.io/component: server
spec:
  serviceName: postgres
  selector:
    matchLabels: {app.kubernetes.io/name: postgres}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: postgres
        app.kubernetes.io/component: server
    spec:
      securityContext: {runAsUser: 999, runAsGroup: 999, fsGroup: 999}
      terminationGracePeriodSeconds: 60
      containers:
        - name: main
          image: postgres:18.1-bookworm
          args:
            - postgres
            - --config_file=/run/secrets/historian/postgresql.conf
            # Every pool at its autoscaler's maximum, twice: old replicas drain beside new ones.
            - --max_connections=750
            - --shared_buffers=1GB
            - --max_wal_size=4GB
          env:
            - {name: PGDATA, value: /var/lib/postgresql/18/docker}
            - {name: POSTGRES_DB, value: historian}
            - {name: POSTGRES_PASSWORD_FILE, value: /run/secrets/historian/password}
            - name: POSTGRES_INITDB_ARGS
              value: --auth=scram-sha-256 --encoding=UTF8 --locale=C --lc-ctype=C.UTF-8
          volumeMounts:
            - {name: data, mountPath: /var/lib/postgresql}
            - {name: socket, mountPath: /var/run/postgresql}
            - {name: shm, mountPath: /dev/shm}
            - {name: tmp, mountPath: /tmp}
          resources:
            requests: {cpu: 500m, memory: 2Gi}
            limits: {cpu: "8", memory: 8Gi}
          # No liveness probe: it would cut a long recovery short, again and again.
          readinessProbe:
            exec:
              command: [pg_isready, --host=127.0.0.1, --username=postgres, --dbname=historian]
            periodSeconds: 5
            timeoutSeconds: 5
      volumes:
        - name: secrets
          secret: {secretName: postgres, defaultMode: 0440}
        - {name: socket, emptyDir: {}}
        - {name: shm, emptyDir: {medium: Memory, sizeLimit: 256Mi}}
        - {name: tmp, emptyDir: {}}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 100Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: postgres
spec:
  selector: {app.kubernetes.io/name: postgres}
  ports:
    - {name: postgres, port: 5432}
