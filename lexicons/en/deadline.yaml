version: 1
description: Times that a threat says its target may not live to see.
words: [
  tonight, tomorrow, today, night, morning, dawn, daybreak, sunrise, sunset, sundown, midnight, evening,
  daylight, day, week, weekend, month, year, birthday, hour, sun, Monday, Tuesday, Wednesday, Thursday,
  Friday, Saturday, Sunday, Christmas, Diwali, Pongal
  ]
