global:
  scrape_interval: 15s

scrape_configs:
  - job_name: collector
    # So that `job` is the service and `instance` its replica.
    honor_labels: true
    static_configs:
      - targets: ["collector:8889"]
