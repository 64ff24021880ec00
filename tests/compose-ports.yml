services:
  elasticsearch:
    ports: ["127.0.0.1::9200"]
  redis:
    ports: ["127.0.0.1::6379"]
