# Vietnamese. Model-written. docs/biomarkers.md describes these files.

ignored: >-
  định lượng, định tính, đo hoạt độ, hoạt độ, xét nghiệm, số lượng, SL, lượng, nồng độ, hàm lượng,
  chỉ số, tỷ lệ, tỉ lệ, trong, của, phương pháp, tính toán, tự động, bằng máy tự động

words:
  # Without accents, colour (màu) and blood (máu) are one word.
  unclear: màu nước tiểu, nước tiểu màu
  # Specimens and qualifiers
  serum: huyết thanh
  plasma: huyết tương
  blood: máu, tĩnh mạch, mao mạch
  urine: nước tiểu, niệu
  fecal: phân
  CSF: dịch não tủy
  fluid: dịch, nước bọt
  fasting: đói, lúc đói, khi đói
  random: ngẫu nhiên, bất kỳ
  postprandial: sau ăn
  hour: giờ
  free: tự do
  total: toàn phần
  total cholesterol: cholesterol TP
  total protein: protein TP
  total bilirubin: bilirubin TP
  direct bilirubin: bilirubin TT
  indirect bilirubin: bilirubin GT
  direct: trực tiếp
  indirect: gián tiếp
  absolute: tuyệt đối
  percent: phần trăm
  ratio: tỷ số, tỉ số
  ionized: ion hóa
  corrected: hiệu chỉnh
  estimated: ước tính
  high sensitivity: siêu nhạy, độ nhạy cao
  antibodies: kháng thể
  # Blood count
  WBC: bạch cầu
  RBC: hồng cầu
  platelets: tiểu cầu
  hemoglobin: huyết sắc tố, HST
  hematocrit: thể tích khối hồng cầu, dung tích hồng cầu
  MCV: thể tích trung bình hồng cầu, thể tích trung bình HC, thể tích hồng cầu trung bình
  MCH: >-
    lượng huyết sắc tố trung bình hồng cầu, lượng Hb trung bình hồng cầu, lượng HST trung bình hồng cầu,
    lượng hemoglobin trung bình hồng cầu, lượng huyết sắc tố trung bình, lượng Hb trung bình HC
  MCHC: >-
    nồng độ huyết sắc tố trung bình hồng cầu, nồng độ Hb trung bình hồng cầu,
    nồng độ HST trung bình hồng cầu, nồng độ hemoglobin trung bình hồng cầu,
    nồng độ huyết sắc tố trung bình, nồng độ Hb trung bình HC
  RDW: độ phân bố hồng cầu, dải phân bố hồng cầu, độ rộng phân bố hồng cầu, dải phân bố kích thước hồng cầu
  MPV: thể tích trung bình tiểu cầu, thể tích tiểu cầu trung bình
  PDW: độ phân bố tiểu cầu, dải phân bố tiểu cầu, dải phân bố kích thước tiểu cầu
  plateletcrit: thể tích khối tiểu cầu
  neutrophils: bạch cầu trung tính, bạch cầu đoạn trung tính, bạch cầu đa nhân trung tính, bạch cầu hạt trung tính, BC trung tính, đoạn trung tính
  lymphocytes: bạch cầu lympho, BC lympho, lympho bào, bạch cầu lymphocyte
  monocytes: bạch cầu mono, BC mono, bạch cầu đơn nhân, bạch cầu monocyte
  eosinophils: bạch cầu ưa acid, bạch cầu ưa axit, bạch cầu ái toan, bạch cầu đoạn ưa acid, BC ưa acid, BC ái toan
  basophils: bạch cầu ưa base, bạch cầu ưa bazơ, bạch cầu ái kiềm, bạch cầu ưa kiềm, bạch cầu đoạn ưa base, BC ưa base, BC ái kiềm
  reticulocytes: hồng cầu lưới
  NRBC: hồng cầu có nhân
  blood type: nhóm máu
  # Chemistry
  glucose: đường huyết, đường
  urea: urê
  creatinine: creatinin
  eGFR: mức lọc cầu thận, độ lọc cầu thận, MLCT
  clearance: độ thanh thải
  acid: axit
  sodium: natri
  potassium: kali
  chloride: clo, clorua, chlor
  calcium: canxi, calci
  magnesium: magie, magiê, magnesi
  phosphorus: phospho, photpho, phốt pho
  lactate: lactat
  ammonia: amoniac
  triglycerides: triglycerid, triglyxerit
  ALP: phosphatase kiềm
  protein: đạm, protid
  # Iron, vitamins and metals
  iron: sắt
  saturation: độ bão hòa, bão hòa
  TIBC: khả năng gắn sắt toàn phần
  folate: folat
  zinc: kẽm
  copper: đồng
  # Hormones
  TSH: hormone kích thích tuyến giáp, hormon kích thích tuyến giáp
  thyroxine: thyroxin
  PTH: hormone tuyến cận giáp, hormon cận giáp
  # Inflammation, coagulation and tumour markers
  CRP: protein phản ứng C, protein C phản ứng
  ESR: máu lắng, tốc độ máu lắng, tốc độ lắng máu, tốc độ lắng hồng cầu, VSS
  rheumatoid factor: yếu tố dạng thấp
  prothrombin time: thời gian prothrombin
  prothrombin activity: tỷ lệ prothrombin, tỉ lệ prothrombin
  aPTT: thời gian thromboplastin một phần hoạt hóa, thời gian thromboplastin từng phần hoạt hóa
  thrombin time: thời gian thrombin
  PSA: kháng nguyên đặc hiệu tuyến tiền liệt
  # Urine
  specific gravity: tỷ trọng, tỉ trọng
  color: màu sắc
  ketones: ceton, thể ceton, xeton
  nitrite: nitrit
  epithelial cells: tế bào biểu mô
  bacteria: vi khuẩn

abbreviations:
  BC: {WBC: [10^9/L]}
  HC: {RBC: [10^12/L]}
  TC: {platelets: [10^9/L], total cholesterol: [mg/dL, mmol/L]}
  TT: {thrombin time: [s]}
