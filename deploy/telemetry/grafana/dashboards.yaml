apiVersion: 1
providers:
  - name: historian
    type: file
    options:
      path: /etc/grafana/dashboards
