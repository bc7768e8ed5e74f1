# Exceptions to mending a word that is one slip from a known one. Model-written.

# Words in their own right: "three" is not a slip for "there", nor "feel" for "fell".
as_typed: >-
  two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, fifteen, eighteen, twenty,
  thirty, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, few, several, decade,
  century, feel, feels, tough, shared, scared, provided, created, patent, setting, plan, staying,
  won, faster, charge, drive, pint, header, loving, media, prevent, raising, easier, latter, act,
  protect, protected, protection, peer, failing, hearing, healing, sell, sale, waiting, waited,
  marked, market, formed, bought, lifting, lasting, remote, counter, stepping, shopping, shipping,
  shipped, contract, outlet, winner, sugary, retain, helper, stars, starred, cancel, riding,
  shallow, pond, tale, saving, coping, pace, unable, stale, quiet, lively, blow, butter, skating,
  staple, ease, precious, expert, slowing, wasting, itches, ranked, sand, diet, lung, heart, liver

# Misspellings that are more than one slip away, or too short to mend safely.
slips:
  compair: compare
  comparision: comparison
  meny: many
  manny: many
  avrg: average
  avrage: average
  averidge: average
  hiest: highest
  hightest: highest
  erliest: earliest
  resent: recent
  perscribed: prescribed
  perscriptions: prescriptions
  flue: flu
  bfore: before
  hw: how
