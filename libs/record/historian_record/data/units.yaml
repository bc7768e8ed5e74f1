# How units are written. Model-written. Spellings are matched in any case unless said otherwise.

# The parts that units are made of: as shown -> [pint's name, other spellings...]
parts:
  kg: [kilogram, kgs, kilo, kilos, kilogram, kilograms]
  g: [gram, gm, gms, gram, grams]
  mg: [milligram, mgs, milligram, milligrams]
  µg: [microgram, ug, mcg, microg, microgram, micrograms]
  ng: [nanogram, nanogram, nanograms]
  pg: [picogram, uug, picogram, picograms]
  lb: [pound, lbs, lb_av, pound, pounds]
  oz: [ounce, oz_av, ounce, ounces]
  st: [stone, stone, stones, stone_av]
  mol: [mole]
  mmol: [millimole, mmoli, millimole, millimoles]
  µmol: [micromole, umol, mcmol, micromol, micromole, micromoles]
  nmol: [nanomole, nanomole, nanomoles]
  pmol: [picomole, picomole, picomoles]
  fmol: [femtomole]
  mEq: [milliequivalent, mval, milliequivalents]
  µEq: [microequivalent, ueq]
  mOsm: [milliosmole, mosmol]
  U: [assay_unit, unit, units]
  kU: [kiloassay_unit]
  mU: [milliassay_unit]
  µU: [microassay_unit, uu, mcu, microu]
  IU: [assay_unit, ui, ie]
  kIU: [kiloassay_unit, kui, kie]
  mIU: [milliassay_unit, mui, mie]
  µIU: [microassay_unit, uiu, mciu, uui, uie, mcui, microui, microiu]
  AU: [arbitrary_unit_count]
  CFU: [colony_unit, ufc, kbe]
  µkat: [microkatal, ukat]
  nkat: [nanokatal]
  L: [liter, liter, liters, litre, litres]
  dL: [deciliter, deciliter, decilitre]
  mL: [milliliter, cc, milliliter, millilitre]
  µL: [microliter, ul, mcl, microliter, microlitre]
  mm³: [microliter, mm3, mm^3, cumm, cmm, cu.mm, mmc]
  nL: [nanoliter]
  pL: [picoliter]
  fL: [femtoliter, um3, um^3, u3, u^3, micron3, micra3, femtoliters]
  km: [kilometer, kilometers, kilometres]
  m: [meter, meter, meters, metre, metres]
  cm: [centimeter, cms, centimeter, centimeters, centimetre, centimetres]
  mm: [millimeter, millimeters, millimetres]
  nm: [nanometer]
  in: [inch, in_i, in_us, inch, inches]
  ft: [foot, ft_i, ft_us, foot, feet]
  mi: [mile, mi_i, mile, miles]
  m²: [meter ** 2, m2, m^2, mq, qm, sqm, sq.m, msq, squaremeter, squaremeters, squaremetre]
  cm²: [centimeter ** 2, cm2, cm^2]
  ms: [millisecond, msec, milliseconds]
  s: [second, sec, secs, second, seconds, seg, segundos, sek, sekunden, secondes, secondi, giay]
  min: [minute, mins, minute, minutes]
  h: [hour, hr, hrs, hour, hours]
  d: [day, day, days]
  wk: [week, week, weeks]
  mmHg: [millimeter_Hg, torr]
  kPa: [kilopascal]
  kcal: [kilocalorie, kilocalories, calories]
  kJ: [kilojoule]
  °C: [degree_Celsius, c, cel, degc, celsius, degreesc, degreescelsius, centigrade]
  °F: [degree_Fahrenheit, f, degf, fahrenheit, degreesf, degreesfahrenheit]
  "%": [hundredth, percent, pct, percentage]
  ‰: [thousandth, permille]
  HPF: [high_power_field]
  LPF: [low_power_field]
  field: [any_field]
  copies: [copy, copy, copias, copie, kopien]

# What pint lacks. Each has a dimension of its own, so that none converts to another by accident.
definitions:
  - equivalent = [charge_amount]
  - osmole = [osmotic_amount]
  - assay_unit = [assay_activity]
  - hundredth = [share]
  - thousandth = 0.1 * hundredth
  - high_power_field = [high_power]
  - low_power_field = [low_power]
  - copy = [copies]
  - any_field = [any_power]
  - arbitrary_unit_count = [arbitrary_amount]
  - colony_unit = [colonies]

# Spellings that are a unit only above or below a slash.
beside_a_slash:
  {gr: g, grs: g, e: u, ua: au, mn: min, phut: min, minuto: min, heure: h, heures: h, hora: h, horas: h,
   ora: h, ore: h, std: h, stunde: h, gio: h, hs: h, j: d, jour: d, dia: d, die: d, tag: d, ngay: d,
   litro: l, campo: field, champ: field, gf: field, gesichtsfeld: field}

# The kinds of part, by how pint's name ends. A part that is not here is a kind of its own.
kinds:
  amount: [gram, mole, equivalent, assay_unit, katal, arbitrary_unit_count, pound, ounce, stone]
  volume: [liter]
  length: [meter, inch, foot]
  time: [second, minute, hour, day]
  share: [hundredth, thousandth]
  pressure: [Hg, pascal]

# Words for a power of ten, as in K/µL.
multiples:
  {k: 3, th: 3, thou: 3, thous: 3, thousand: 3, tsd: 3, lakh: 5, lakhs: 5, lac: 5, m: 6,
   mill: 6, mio: 6, million: 6, millions: 6, giga: 9, gpt: 9, bil: 9, billion: 9, tera: 12, tpt: 12,
   thsd: 3, thousands: 3, tausend: 3, miles: 3, mila: 3, mille: 3, milliers: 3, migliaia: 3, milhares: 3,
   nghin: 3, ngan: 3, lacs: 5, millon: 6, millones: 6, milhao: 6, milhoes: 6, milioni: 6,
   millionen: 6, trieu: 6, mrd: 9, milliards: 9}

# "mil/µL" is millions of red cells and thousands of other cells. These are printed both ways.
mil_is_unclear_for: [reticulocytes_absolute, nrbc_absolute]

# Each volume as a power of ten of a litre, to tell that two counts are one unit.
litres: {L: 0, dL: -1, mL: -3, µL: -6, mm³: -6, nL: -9, pL: -12}

# Words that say what is counted or measured, and leave the unit as it is.
remarks:
  [cell, cells, count, counts, "#", beat, beats, breath, breaths, step, steps, score, ratio, inr,
   ph, index, titer, titre, sg, nominal, presence, calc, creat, creatinine, crea, cre, cr, alb,
   h2o, rbc, rbcs, wbc, wbcs, of, total, hb, hgb, ngsp, ifcc, dcct, bsa, kof, sc, krea, kreatinin, creatinina,
   de, celulas, cellule, cellules, zellen, leu, ery]

# Ways to count D-dimer. A value on one basis is never converted to the other.
bases: [FEU, DDU]

# Whole units where case matters.
exact: {G/L: 10^9/L, G/l: 10^9/L, T/L: 10^12/L, T/l: 10^12/L, mM: mmol/L, uM: umol/L, nM: nmol/L,
        pM: pmol/L, Cal: kcal}

# Whole units that the parts above don't spell.
whole:
  bpm: /min
  brpm: /min
  rpm: /min
  cumm: /mm3
  cmm: /mm3
  g%: g/dL
  gr%: g/dL
  mmn.w: mm/h
  mmala1ereheure: mm/h
  ml/ph/1.73m2: mL/min/1.73m2
  ml/ph: mL/min
  porcampo: /field
  xcampo: /field
  percampo: /field
  gm%: g/dL
  mg%: mg/dL
  ug%: ug/dL
  vol%: "%"
  mm/1sthr: mm/h
  mm/1sthour: mm/h
  mmin1sthour: mm/h
  mmin1hr: mm/h
  mmat1hr: mm/h
  mm1sthr: mm/h
  ml/min/1.73: mL/min/1.73m2
  ml/min/173m2: mL/min/1.73m2
  ml/min/1.73m: mL/min/1.73m2
  ml/mn/1.73m2: mL/min/1.73m2
  ml/min.1.73m2: mL/min/1.73m2
  ml/kg.min: mL/kg/min
  ml/min.kg: mL/kg/min
  ml/min/kg: mL/kg/min
  /100wbc: /100
  /100wbcs: /100

# Units that are shown just as they are written.
shown_as_written: [bpm, steps, G/L, T/L, beats/min, breaths/min, steps/day, /100 WBC]
