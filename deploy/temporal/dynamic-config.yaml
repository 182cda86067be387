# Lets a worker run a workflow's next activity without a trip through the task queue.
system.enableActivityEagerExecution:
  - value: true
