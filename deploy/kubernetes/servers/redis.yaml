apiVersion: apps/v1
kind: Deployment
metadata:
  name: redis
  labels:
    app.kubernetes.io/name: redis
    app.kubernetes.io/component: server
spec:
  # Two at once would each have half of the clients.
  strategy: {type: Recreate}
  selector:
    matchLabels: {app.kubernetes.io/name: redis}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: redis
        app.kubernetes.io/component: server
    spec:
      securityContext: {runAsUser: 999, runAsGroup: 999, fsGroup: 999}
      containers:
        - name: main
          image: redis:7.4.6-alpine
          args: [redis-server, /run/secrets/historian/redis.conf]
          volumeMounts:
            - {name: data, mountPath: /data}
          resources:
            requests: {cpu: 50m, memory: 64Mi}
            limits: {cpu: "1", memory: 512Mi}
          readinessProbe:
            exec:
              command:
                - sh
                - -c
                - REDISCLI_AUTH=`cat /run/secrets/historian/password` redis-cli -h 127.0.0.1 ping | grep -q PONG
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            exec:
              command:
                - sh
                - -c
                - REDISCLI_AUTH=`cat /run/secrets/historian/password` redis-cli -h 127.0.0.1 ping | grep -q PONG
            timeoutSeconds: 5
            failureThreshold: 6
      volumes:
        - name: secrets
          secret: {secretName: redis, defaultMode: 0440}
        - {name: data, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata:
  name: redis
spec:
  selector: {app.kubernetes.io/name: redis}
  ports:
    - {name: redis, port: 6379}
