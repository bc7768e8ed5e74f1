# Questions on a device's daily figures. Model-written, in the format of words.yaml.

# "How far did I …": the marker that each verb names.
distances:
  walking distance: walk, walked, walking
  cycling distance: cycle, cycled, cycling, bike, biked
  swimming distance: swim, swam, swum, swimming
# No marker holds these apart from walking.
running: run, ran, running, runs, jog
burning: burn, burned, burnt
units:
  km: km, kms, kilometre, kilometres, kilometer, kilometers
  mi: mile, miles
  min: minutes, mins
total: >-
  total, in total, altogether, all together, all told, in all, sum, sum of, sum up, add up, added up,
  added together, total of all, total number, total count, combined
a_day: per day, a day, daily
each_day: each day, every day
# These say that a limit is for one day, and not for a total.
by_day: day, days, night, nights, a day, per day, daily, each day, every day, ever, any
# Before a number: "hit 10,000 steps".
reaching: hit, reach, reached, achieve, achieved, managed, manage
# Codes of the markers that are dated by the day of waking.
sleep: sleep_duration, deep_sleep, rem_sleep, light_sleep, time_in_bed
overnight: >-
  sleep_efficiency, sleep_score, sleep_latency, sleeping_heart_rate, hrv, hrv_rmssd, hrv_sdnn,
  resting_heart_rate
