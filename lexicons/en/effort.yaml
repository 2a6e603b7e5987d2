version: 1
description: Things that a person is praised for.
words: [
  job, work, idea, plan, move, thinking, logic, timing, service, support, update, effort, parking, driving,
  memory, leadership, planning, management, decision, choice, strategy, advice, start, teamwork, aim,
  design, delivery, communication, help, stuff, day, way, call, shot, performance, security, quality,
  manners, attitude,
]
