# The words in printed values and ranges. Model-written. Case and accents don't matter.

# Before a number.
signs:
  "<=": [up to, upto, less than or equal to, at most, bis, bis zu, höchstens, kleiner gleich, hasta,
         menor o igual a, menor o igual que, inferior o igual a, até, menor ou igual a,
         inferior ou igual a, "jusqu'à", inférieur ou égal à, inf. ou égal à, fino a, sino a,
         minore o uguale a, inferiore o uguale a, tối đa, nhỏ hơn hoặc bằng]
  ">=": [at least, greater than or equal to, ab, mindestens, größer gleich, mayor o igual a,
         mayor o igual que, superior o igual a, maior ou igual a, superior ou igual a, a partir de,
         supérieur ou égal à, sup. ou égal à, au moins, almeno, maggiore o uguale a,
         superiore o uguale a, tối thiểu, lớn hơn hoặc bằng]
  "<": [less than, below, under, unter, kleiner, kleiner als, menor a, menor de, menor que, menos de,
        inferior a, abaixo de, inférieur à, inférieure à, inf. à, inf à, inf., moins de, inferiore a,
        minore di, meno di, dưới, nhỏ hơn]
  ">": [greater than, more than, above, over, über, ueber, größer, grösser, größer als, mayor a,
        mayor de, mayor que, más de, superior a, maior que, maior de, acima de, supérieur à,
        supérieure à, sup. à, sup à, sup., plus de, superiore a, maggiore di, oltre, trên, lớn hơn]

# After a number.
trailing_signs:
  "<=": [or less, or below, or lower, and less, and below, and lower, o menos, ou menos, ou moins,
         o meno, oder weniger, trở xuống]
  ">=": [or more, or above, and more, and above, o más, ou mais, ou plus, et plus, o più, oder mehr,
         trở lên]

# "From 3 to 5".
from: [from, de, desde, da, von, từ]
to: [to, bis, à, hasta, até, "jusqu'à", fino a, đến, tới]
# "Between 3 and 5".
between: [between, entre, tra, fra, zwischen]
and: [and, y, e, et, und]

# What may stand before a range.
labels: [reference range, reference interval, reference, ref., ref, ref. range, ref range, normal,
         normal range, normal interval, valores de referencia, valor de referencia, VR, V.R., VN, V.N.,
         valeurs de référence, valeurs normales, N, valori di riferimento, valori normali,
         Referenzbereich, Normbereich, Normwert, Norm, bình thường, khoảng tham chiếu]

# Results in words. Two in one list mean the same.
findings:
  negative: [negative, neg, not detected, none detected, undetected, undetectable, absent, nil, none,
             none seen, not seen, non-reactive, nonreactive, negativo, negativa, negativos, negativas,
             ausente, ausentes, ausencia, no detectado, no detectable, no se detecta, no se observan,
             no reactivo, no reactiva, não reagente, não reativo, não detectado, não detectável,
             indetectável, indetectable, négatif, négatifs, absence, absents, absente, absentes,
             non détecté, non détectable, non réactif, negativi, assente, assenti, non rilevato,
             non rilevata, non rilevabile, non reattivo, negativ, nicht nachweisbar,
             nicht nachgewiesen, nicht reaktiv, âm tính, không phát hiện, không phản ứng]
  positive: [positive, pos, detected, present, reactive, positivo, positiva, positivos, positivas,
             presente, presentes, presencia, detectado, reactivo, reactiva, reagente, reativo, positif,
             positifs, présence, présents, détecté, réactif, positivi, presenti, rilevato, rilevata,
             reattivo, positiv, nachweisbar, nachgewiesen, reaktiv, dương tính, phát hiện]
  trace: [trace, traces, trazas, indicios, traços, vestígios, tracce, Spur, Spuren, vết]
  normal: [normal, normale, normales, normali, nella norma, unauffällig, bình thường]
