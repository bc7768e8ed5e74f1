# Drugs and supplements by class. Model-written, and not checked against a drug database.
# It is used to recognise names, never to advise.
#
# A class has:
#   names    what else people call it. Plurals, and "medicine", "meds", "drug", "pill" or
#            "tablet" for "medication", are understood.
#   within   wider classes that hold all of its drugs
#   drugs    each ingredient, with its other names and its brands. " / " joins a combination,
#            which also belongs to the classes of its parts.
#   also     ingredients that are listed under another class
#   endings  how the names of its drugs end, for drugs that are not listed
#   route    how its drugs are taken when the record doesn't say, if not by mouth
#   courses  true if usually taken for days, so that two orders months apart are two courses

classes:
  cholesterol medication:
    names: [cholesterol lowering medication, lipid medication, lipid lowering medication]
    drugs:
      ezetimibe: [Zetia, Ezetrol]
      ezetimibe / simvastatin: [Vytorin, Inegy]
      bempedoic acid: [Nexletol, Nilemdo]
      colesevelam: [Welchol, Cholestagel]
      cholestyramine: [colestyramine, Questran]
      icosapent ethyl: [Vascepa, Vazkepa]
  statin:
    within: [cholesterol medication]
    endings: [vastatin]
    drugs:
      atorvastatin: [Lipitor, Sortis, Tahor]
      rosuvastatin: [Crestor]
      simvastatin: [Zocor]
      pravastatin: [Pravachol, Lipostat]
      lovastatin: [Mevacor, Altoprev]
      fluvastatin: [Lescol]
      pitavastatin: [Livalo, Livazo]
      amlodipine / atorvastatin: [Caduet]
  fibrate:
    within: [cholesterol medication]
    drugs:
      fenofibrate: [Tricor, Lipantil, Lipanthyl]
      gemfibrozil: [Lopid]
      bezafibrate: [Bezalip]
  pcsk9 inhibitor:
    within: [cholesterol medication]
    route: injected
    drugs:
      evolocumab: [Repatha]
      alirocumab: [Praluent]
      inclisiran: [Leqvio]

  blood pressure medication:
    names: [antihypertensive, anti hypertensive, bp medication, hypertension medication, high blood pressure medication]
    drugs:
      clonidine: [Catapres]
      hydralazine: [Apresoline]
      doxazosin: [Cardura]
      prazosin: [Minipress]
      terazosin: [Hytrin]
      methyldopa: [Aldomet]
      moxonidine: [Physiotens]
      aliskiren: [Tekturna, Rasilez]
  ace inhibitor:
    within: [blood pressure medication]
    endings: [pril]
    drugs:
      lisinopril: [Zestril, Prinivil]
      ramipril: [Altace, Tritace, Delix, Triatec]
      enalapril: [Vasotec, Innovace, Renitec]
      perindopril: [Coversyl, Aceon]
      benazepril: [Lotensin]
      captopril: [Capoten]
      quinapril: [Accupril]
      hydrochlorothiazide / lisinopril: [Zestoretic, Prinzide]
      amlodipine / benazepril: [Lotrel]
  angiotensin receptor blocker:
    names: [arb, sartan]
    within: [blood pressure medication]
    endings: [sartan]
    drugs:
      losartan: [Cozaar]
      valsartan: [Diovan]
      candesartan: [Atacand, Amias]
      irbesartan: [Avapro, Aprovel]
      olmesartan: [Benicar, Olmetec]
      telmisartan: [Micardis]
      hydrochlorothiazide / losartan: [Hyzaar]
      amlodipine / valsartan: [Exforge]
      sacubitril / valsartan: [Entresto]
  beta blocker:
    names: [betablocker]
    within: [blood pressure medication, heart medication]
    drugs:
      metoprolol: [Lopressor, Toprol, Betaloc, Beloc]
      atenolol: [Tenormin]
      bisoprolol: [Zebeta, Concor, Cardicor]
      carvedilol: [Coreg]
      propranolol: [Inderal]
      nebivolol: [Bystolic, Nebilet]
      labetalol: [Trandate]
      nadolol: [Corgard]
  calcium channel blocker:
    within: [blood pressure medication]
    endings: [dipine]
    drugs:
      amlodipine: [Norvasc, Istin, Amlor]
      nifedipine: [Procardia, Adalat]
      felodipine: [Plendil]
      lercanidipine: [Zanidip]
      diltiazem: [Cardizem, Tiazac, Tildiem]
      verapamil: [Calan, Isoptin]
  diuretic:
    names: [water medication]
    within: [blood pressure medication]
    drugs:
      furosemide: [frusemide, Lasix]
      bumetanide: [Bumex, Burinex]
      torsemide: [torasemide, Demadex]
      spironolactone: [Aldactone]
      eplerenone: [Inspra]
      triamterene: [Dyrenium]
      amiloride: [Midamor]
      hydrochlorothiazide / triamterene: [Dyazide, Maxzide]
  thiazide:
    names: [thiazide diuretic]
    within: [diuretic]
    endings: [thiazide]
    drugs:
      hydrochlorothiazide: [HCTZ, HCT, Microzide, Esidrex]
      chlorthalidone: [chlortalidone, Hygroton]
      indapamide: [Natrilix, Lozol]
      bendroflumethiazide: [bendrofluazide]
      metolazone: [Zaroxolyn]
  heart medication:
    drugs:
      digoxin: [Lanoxin]
      amiodarone: [Cordarone, Pacerone]
      dronedarone: [Multaq]
      flecainide: [Tambocor]
      sotalol: [Betapace]
      nitroglycerin: [glyceryl trinitrate, GTN, Nitrostat, Nitrolingual]
      isosorbide mononitrate: [Imdur]
      isosorbide dinitrate: [Isordil]
      ranolazine: [Ranexa]
      ivabradine: [Corlanor, Procoralan]
      sacubitril: []

  blood thinner:
    names: [blood thinning medication]
  anticoagulant:
    within: [blood thinner]
    endings: [xaban, parin]
    drugs:
      warfarin: [Coumadin, Jantoven, Marevan]
      phenprocoumon: [Marcumar]
      apixaban: [Eliquis]
      rivaroxaban: [Xarelto]
      edoxaban: [Savaysa, Lixiana]
      dabigatran: [Pradaxa]
      heparin: []
      enoxaparin: [Lovenox, Clexane]
      dalteparin: [Fragmin]
  antiplatelet:
    within: [blood thinner]
    drugs:
      aspirin: [acetylsalicylic acid, baby aspirin, ASA, Ecotrin, Kardegic]
      clopidogrel: [Plavix]
      ticagrelor: [Brilinta, Brilique]
      prasugrel: [Effient, Efient]
      dipyridamole: [Persantine]

  diabetes medication:
    names: [diabetic medication, antidiabetic, blood sugar medication]
    endings: [gliptin]
    drugs:
      metformin: [Glucophage, Fortamet, Glumetza, Siofor]
      pioglitazone: [Actos]
      sitagliptin: [Januvia]
      linagliptin: [Tradjenta, Trajenta]
      saxagliptin: [Onglyza]
      vildagliptin: [Galvus]
      repaglinide: [Prandin, NovoNorm]
      acarbose: [Precose, Glucobay]
      metformin / sitagliptin: [Janumet]
      empagliflozin / metformin: [Synjardy]
  sulfonylurea:
    names: [sulphonylurea]
    within: [diabetes medication]
    drugs:
      glipizide: [Glucotrol]
      glimepiride: [Amaryl]
      glyburide: [glibenclamide, Diabeta]
      gliclazide: [Diamicron]
  sglt2 inhibitor:
    names: [sglt2]
    within: [diabetes medication]
    endings: [gliflozin]
    drugs:
      empagliflozin: [Jardiance]
      dapagliflozin: [Farxiga, Forxiga]
      canagliflozin: [Invokana]
  glp-1 agonist:
    names: [glp-1, glp-1 receptor agonist, glp-1 medication]
    within: [diabetes medication]
    route: injected
    drugs:
      semaglutide: [Ozempic, Wegovy, Rybelsus]
      liraglutide: [Victoza, Saxenda]
      dulaglutide: [Trulicity]
      exenatide: [Byetta, Bydureon]
      tirzepatide: [Mounjaro, Zepbound]
  insulin:
    within: [diabetes medication]
    route: injected
    drugs:
      insulin: []
      insulin glargine: [glargine, Lantus, Basaglar, Toujeo, Semglee, Abasaglar]
      insulin detemir: [detemir, Levemir]
      insulin degludec: [degludec, Tresiba]
      insulin lispro: [lispro, Humalog, Admelog, Lyumjev]
      insulin aspart: [aspart, NovoLog, NovoRapid, Fiasp]
      insulin glulisine: [glulisine, Apidra]
      insulin isophane: [isophane insulin, insulin human isophane, NPH, NPH insulin, insulin NPH, Humulin N, Humulin I, Novolin N, Insulatard]
      insulin regular: [regular insulin, insulin human regular, Humulin R, Humulin S, Novolin R, Actrapid]
      insulin isophane / insulin regular: [Humulin 70/30, Novolin 70/30, Humulin M3]
  weight loss medication:
    also: [semaglutide, liraglutide, tirzepatide]
    drugs:
      phentermine: [Adipex]
      orlistat: [Xenical, Alli]
  thyroid medication:
    names: [thyroid replacement]
    drugs:
      levothyroxine: [L-thyroxine, L-thyroxin, thyroxine, Synthroid, Levoxyl, Unithroid, Tirosint, Euthyrox, Eltroxin, Levothyrox]
      liothyronine: [Cytomel]
      desiccated thyroid: [Armour Thyroid, NP Thyroid]
      methimazole: [thiamazole, Tapazole]
      carbimazole: []
      propylthiouracil: []

  antibiotic:
    courses: true
    endings: [floxacin, cycline, thromycin, penem]
    drugs:
      azithromycin: [Zithromax, Z-Pak, Z-Pack]
      clarithromycin: [Biaxin, Klacid, Klaricid]
      erythromycin: []
      doxycycline: [Vibramycin, Doryx]
      minocycline: [Minocin]
      tetracycline: []
      lymecycline: [Tetralysal]
      ciprofloxacin: [Cipro, Ciproxin]
      levofloxacin: [Levaquin, Tavanic]
      moxifloxacin: [Avelox]
      nitrofurantoin: [Macrobid, Macrodantin]
      trimethoprim: []
      sulfamethoxazole: []
      sulfamethoxazole / trimethoprim: [co-trimoxazole, cotrimoxazole, TMP-SMX, Bactrim, Septra, Septrin]
      metronidazole: [Flagyl]
      clindamycin: [Cleocin, Dalacin]
      vancomycin: [Vancocin]
      gentamicin: []
      fosfomycin: [Monurol, Monuril]
      linezolid: [Zyvox]
      meropenem: []
      aztreonam: []
      rifampin: [rifampicin]
      mupirocin: [Bactroban]
  penicillin antibiotic:
    within: [antibiotic]
    endings: [cillin]
    drugs:
      penicillin: []
      penicillin v: [phenoxymethylpenicillin, penicillin VK, Pen VK]
      penicillin g: [benzylpenicillin]
      amoxicillin: [amoxycillin, Amoxil, Clamoxyl]
      clavulanate: [clavulanic acid]
      amoxicillin / clavulanate: [co-amoxiclav, coamoxiclav, amox-clav, Augmentin]
      ampicillin: []
      flucloxacillin: [Floxapen]
      dicloxacillin: []
      piperacillin: []
      tazobactam: []
      piperacillin / tazobactam: [Zosyn, Tazocin]
  cephalosporin:
    within: [antibiotic]
    drugs:
      cephalexin: [cefalexin, Keflex]
      cefuroxime: [Ceftin, Zinnat]
      ceftriaxone: [Rocephin]
      cefdinir: [Omnicef]
      cefazolin: [Ancef]
      cefaclor: []
      cefpodoxime: []
  antiviral:
    drugs:
      acyclovir: [aciclovir, Zovirax]
      valacyclovir: [valaciclovir, Valtrex]
      oseltamivir: [Tamiflu]
      nirmatrelvir / ritonavir: [Paxlovid]
      remdesivir: [Veklury]
      emtricitabine / tenofovir disoproxil: [Truvada]
      emtricitabine / tenofovir alafenamide: [Descovy]
      dolutegravir: [Tivicay]
  antifungal:
    courses: true
    endings: [conazole]
    drugs:
      fluconazole: [Diflucan]
      terbinafine: [Lamisil]
      clotrimazole: [Canesten]
      ketoconazole: [Nizoral]
      nystatin: []

  painkiller:
    names: [pain killer, pain medication, pain reliever, pain relief, analgesic]
    courses: true
    drugs:
      acetaminophen: [paracetamol, APAP, Tylenol, Panadol, Calpol, Doliprane, Dafalgan]
      metamizole: [dipyrone, Novalgin]
      acetaminophen / aspirin / caffeine: [Excedrin]
      acetaminophen / diphenhydramine: [Tylenol PM]
  nsaid:
    names: [anti inflammatory, anti inflammatories, anti inflammatory medication]
    within: [painkiller]
    drugs:
      ibuprofen: [Advil, Motrin, Nurofen, Brufen]
      naproxen: [Aleve, Naprosyn]
      diclofenac: [Voltaren, Voltarol]
      celecoxib: [Celebrex]
      etoricoxib: [Arcoxia]
      meloxicam: [Mobic]
      indomethacin: [indometacin, Indocin]
      ketorolac: [Toradol]
    also: [aspirin]
  opioid:
    names: [opiate, narcotic]
    within: [painkiller]
    drugs:
      morphine: [MS Contin, Oramorph]
      oxycodone: [OxyContin, Roxicodone, OxyNorm]
      hydrocodone: [Hysingla, Zohydro]
      hydromorphone: [Dilaudid]
      codeine: []
      dihydrocodeine: []
      tramadol: [Ultram, Zydol, Tramal]
      tapentadol: [Nucynta, Palexia]
      fentanyl: [Duragesic, Durogesic]
      remifentanil: [Ultiva]
      alfentanil: []
      sufentanil: []
      meperidine: [pethidine, Demerol]
      methadone: []
      buprenorphine: [Butrans, Subutex]
      buprenorphine / naloxone: [Suboxone]
      acetaminophen / hydrocodone: [Vicodin, Norco, Lortab]
      acetaminophen / oxycodone: [Percocet, Endocet]
      acetaminophen / codeine: [co-codamol, Tylenol 3]
  migraine medication:
    drugs:
      rimegepant: [Nurtec, Vydura]
      erenumab: [Aimovig]
  triptan:
    within: [migraine medication]
    endings: [triptan]
    drugs:
      sumatriptan: [Imitrex, Imigran]
      rizatriptan: [Maxalt]
      zolmitriptan: [Zomig]
  muscle relaxant:
    names: [muscle relaxer]
    courses: true
    drugs:
      cyclobenzaprine: [Flexeril]
      methocarbamol: [Robaxin]
      baclofen: [Lioresal]
      tizanidine: [Zanaflex]
      rocuronium: []
  anesthetic:
    names: [anaesthetic]
    courses: true
    endings: [flurane, caine]
    drugs:
      propofol: [Diprivan]
      isoflurane: []
      sevoflurane: []
      ketamine: []
      lidocaine: [lignocaine, Xylocaine, Lidoderm]
  gout medication:
    drugs:
      allopurinol: [Zyloprim, Zyloric]
      febuxostat: [Uloric, Adenuric]
      colchicine: [Colcrys]

  antidepressant:
    names: [anti depressant, depression medication]
    drugs:
      bupropion: [Wellbutrin, Zyban]
      mirtazapine: [Remeron, Zispin]
      trazodone: [Desyrel]
      amitriptyline: [Elavil]
      nortriptyline: [Pamelor]
      vortioxetine: [Trintellix, Brintellix]
  ssri:
    within: [antidepressant]
    drugs:
      sertraline: [Zoloft, Lustral]
      fluoxetine: [Prozac]
      citalopram: [Celexa, Cipramil]
      escitalopram: [Lexapro, Cipralex]
      paroxetine: [Paxil, Seroxat]
      fluvoxamine: [Luvox]
  snri:
    within: [antidepressant]
    drugs:
      venlafaxine: [Effexor, Efexor]
      desvenlafaxine: [Pristiq]
      duloxetine: [Cymbalta]
      milnacipran: [Savella]
  anxiety medication:
    names: [anti anxiety medication, anxiolytic]
    drugs:
      buspirone: [Buspar]
      hydroxyzine: [Atarax, Vistaril]
  benzodiazepine:
    names: [benzo]
    within: [anxiety medication]
    endings: [azepam, azolam]
    drugs:
      alprazolam: [Xanax]
      lorazepam: [Ativan, Tavor]
      diazepam: [Valium]
      clonazepam: [Klonopin, Rivotril]
      temazepam: [Restoril]
      midazolam: [Versed]
  sleep medication:
    names: [sleeping medication, sleep aid]
    also: [melatonin, temazepam]
    drugs:
      zolpidem: [Ambien, Stilnox]
      zopiclone: [Imovane, Zimovane]
      eszopiclone: [Lunesta]
      doxylamine: []
  antipsychotic:
    drugs:
      quetiapine: [Seroquel]
      olanzapine: [Zyprexa]
      risperidone: [Risperdal]
      aripiprazole: [Abilify]
      haloperidol: [Haldol]
      clozapine: [Clozaril]
  mood stabilizer:
    names: [mood stabiliser]
    also: [lamotrigine, valproate]
    drugs:
      lithium: [Lithobid, Priadel]
  seizure medication:
    names: [anticonvulsant, antiepileptic, epilepsy medication]
    drugs:
      gabapentin: [Neurontin]
      pregabalin: [Lyrica]
      lamotrigine: [Lamictal]
      levetiracetam: [Keppra]
      valproate: [valproic acid, divalproex, Depakote, Epilim]
      carbamazepine: [Tegretol]
      oxcarbazepine: [Trileptal]
      topiramate: [Topamax]
      phenytoin: [Dilantin, Epanutin]
  adhd medication:
    drugs:
      methylphenidate: [Ritalin, Concerta, Medikinet]
      amphetamine / dextroamphetamine: [Adderall]
      lisdexamfetamine: [Vyvanse, Elvanse]
      atomoxetine: [Strattera]
  dementia medication:
    drugs:
      donepezil: [Aricept]
      memantine: [Namenda, Ebixa]
      galantamine: [Razadyne, Reminyl]
      rivastigmine: [Exelon]
  parkinson medication:
    names: [parkinson's medication]
    drugs:
      carbidopa / levodopa: [co-careldopa, Sinemet]
      ropinirole: [Requip]
      pramipexole: [Mirapex, Mirapexin]
  addiction medication:
    drugs:
      nicotine: [Nicorette, NicoDerm]
      varenicline: [Chantix, Champix]
      naltrexone: [Vivitrol]
      naloxone: [Narcan]

  asthma medication:
    drugs:
      montelukast: [Singulair]
      theophylline: []
  inhaler:
    within: [asthma medication]
    route: inhaled
    drugs:
      albuterol: [salbutamol, Ventolin, ProAir, Proventil]
      levalbuterol: [Xopenex]
      salmeterol: [Serevent]
      formoterol: []
      ipratropium: [Atrovent]
      tiotropium: [Spiriva]
      fluticasone / salmeterol: [Advair, Seretide, Wixela]
      fluticasone / vilanterol: [Breo, Relvar]
      fluticasone / umeclidinium / vilanterol: [Trelegy]
      budesonide / formoterol: [Symbicort]
      beclomethasone / formoterol: [Fostair]
  steroid:
    names: [corticosteroid]
    courses: true
    drugs:
      prednisone: [Deltasone]
      prednisolone: []
      methylprednisolone: [Medrol, Solu-Medrol]
      dexamethasone: [Decadron]
      hydrocortisone: [Cortef]
      triamcinolone: [Kenalog, Nasacort]
      betamethasone: [Betnovate]
      clobetasol: [Dermovate, Temovate]
      fluticasone: [Flonase, Flovent, Flixotide, Flixonase]
      budesonide: [Pulmicort, Rhinocort, Entocort]
      beclomethasone: [beclometasone, Qvar, Clenil, Beconase]
      mometasone: [Nasonex, Asmanex]
  allergy medication:
    drugs:
      epinephrine: [adrenaline, EpiPen]
  antihistamine:
    within: [allergy medication]
    also: [hydroxyzine, doxylamine, promethazine]
    drugs:
      cetirizine: [Zyrtec, Zirtek]
      levocetirizine: [Xyzal]
      loratadine: [Claritin, Clarityn]
      desloratadine: [Clarinex, Aerius]
      fexofenadine: [Allegra, Telfast]
      diphenhydramine: []
      chlorpheniramine: [chlorphenamine, Piriton]
      # Benadryl is diphenhydramine in the US, and acrivastine or cetirizine in the UK.
      benadryl: []
  cough medication:
    names: [cold medication]
    courses: true
    drugs:
      dextromethorphan: [Delsym]
      guaifenesin: [Mucinex]
      benzonatate: [Tessalon]
      pseudoephedrine: []

  acid reducer:
    names: [heartburn medication, reflux medication, acid reflux medication]
    drugs:
      famotidine: [Pepcid]
      ranitidine: []
  proton pump inhibitor:
    names: [ppi]
    within: [acid reducer]
    endings: [oprazole, eprazole]
    drugs:
      omeprazole: [Prilosec, Losec]
      esomeprazole: [Nexium]
      pantoprazole: [Protonix, Pantozol]
      lansoprazole: [Prevacid, Zoton]
      rabeprazole: [Aciphex, Pariet]
  nausea medication:
    names: [antiemetic, anti nausea medication, anti sickness medication]
    courses: true
    drugs:
      ondansetron: [Zofran]
      metoclopramide: [Reglan, Maxolon]
      promethazine: [Phenergan]
      prochlorperazine: [Compazine, Stemetil]
      meclizine: [Antivert]
  laxative:
    also: [psyllium]
    drugs:
      polyethylene glycol: [polyethylene glycol 3350, macrogol, MiraLAX, Movicol]
      docusate: [Colace]
      senna: [sennosides, Senokot]
      bisacodyl: [Dulcolax]
      lactulose: []
  bowel medication:
    drugs:
      loperamide: [Imodium]
      mesalamine: [mesalazine, Asacol, Pentasa, Lialda]
      linaclotide: [Linzess, Constella]

  osteoporosis medication:
    names: [bone medication]
    drugs:
      denosumab: [Prolia]
      raloxifene: [Evista]
      teriparatide: [Forteo, Forsteo]
  bisphosphonate:
    within: [osteoporosis medication]
    drugs:
      alendronate: [alendronic acid, alendronic, Fosamax]
      risedronate: [risedronic acid, Actonel]
      ibandronate: [ibandronic acid, Boniva, Bonviva]
      zoledronate: [zoledronic acid, Reclast, Aclasta, Zometa]
  birth control:
    names: [contraceptive, contraception, birth control medication, contraceptive medication, oral contraceptive]
    drugs:
      norethindrone: [norethisterone, Camila, Errin, Jolivette, Micronor, Noriday]
      levonorgestrel: [Mirena, Liletta, Kyleena, Skyla, Jaydess, Levonelle]
      etonogestrel: [Nexplanon, Implanon]
      desogestrel: [Cerazette, Cerelle]
      drospirenone: [Slynd]
      medroxyprogesterone: [Depo-Provera, Provera]
      ethinyl estradiol: [ethinylestradiol]
      drospirenone / ethinyl estradiol: [Yaz, Yasmin]
      ethinyl estradiol / levonorgestrel: [Microgynon, Rigevidon, Seasonique, Levora, Aviane]
      ethinyl estradiol / norgestimate: [Sprintec, Ortho Tri-Cyclen, Trinessa, Cilest]
      ethinyl estradiol / norethindrone: [Loestrin, Lo Loestrin, Junel]
      ethinyl estradiol / etonogestrel: [NuvaRing]
      ethinyl estradiol / norelgestromin: [Xulane, Evra]
      dienogest / estradiol: [Natazia, Qlaira]
  hormone therapy:
    names: [hrt, hormone replacement, hormone replacement therapy]
    drugs:
      estradiol: [oestradiol, Estrace, Vivelle, Estradot, Evorel, Oestrogel, Vagifem]
      conjugated estrogens: [estrogens conjugated, Premarin]
      progesterone: [Prometrium, Utrogestan]
      testosterone: [AndroGel, Testogel, Nebido]
  prostate medication:
    drugs:
      tamsulosin: [Flomax]
      alfuzosin: [Uroxatral, Xatral]
      finasteride: [Proscar, Propecia]
      dutasteride: [Avodart]
  bladder medication:
    drugs:
      oxybutynin: [Ditropan]
      solifenacin: [Vesicare]
      mirabegron: [Myrbetriq, Betmiga]
      phenazopyridine: [Pyridium]
  erectile dysfunction medication:
    drugs:
      sildenafil: [Viagra]
      tadalafil: [Cialis]
  immunosuppressant:
    drugs:
      methotrexate: [Trexall, Metoject]
      azathioprine: [Imuran]
      mycophenolate: [CellCept]
      tacrolimus: [Prograf]
      cyclosporine: [ciclosporin, Neoral]
      adalimumab: [Humira]
      etanercept: [Enbrel]
      infliximab: [Remicade]
      ustekinumab: [Stelara]
  arthritis medication:
    also: [methotrexate, adalimumab, etanercept]
    drugs:
      hydroxychloroquine: [Plaquenil]
      sulfasalazine: [Azulfidine, Salazopyrin]
      leflunomide: [Arava]
  cancer medication:
    drugs:
      tamoxifen: [Nolvadex]
      anastrozole: [Arimidex]
      letrozole: [Femara]
      leuprolide: [leuprorelin, Lupron]
      trastuzumab: [Herceptin]
  chemotherapy:
    names: [chemo]
    within: [cancer medication]
    drugs:
      cisplatin: []
      carboplatin: []
      oxaliplatin: []
      paclitaxel: [Taxol]
      docetaxel: [Taxotere]
      doxorubicin: [Adriamycin]
      cyclophosphamide: []
  skin medication:
    drugs:
      isotretinoin: [Accutane, Roaccutane]
      tretinoin: [Retin-A]
      adapalene: [Differin]
      minoxidil: [Rogaine, Regaine]
      dupilumab: [Dupixent]
  glaucoma medication:
    route: eye
    drugs:
      latanoprost: [Xalatan]
      timolol: [Timoptic]
      brimonidine: [Alphagan]
  anemia medication:
    names: [anaemia medication]
    drugs:
      epoetin alfa: [Epogen, Procrit, Eprex]
  infusion fluid:
    courses: true
    drugs:
      sodium chloride: [saline, normal saline]

  supplement:
    drugs:
      omega-3: [fish oil, omega-3 fatty acids, omega-3 acid ethyl esters, omega-3 fish oil, Lovaza, Omacor]
      coenzyme q10: [CoQ10, ubiquinone, ubidecarenone]
      melatonin: [Circadin]
      creatine: []
      probiotic: [probiotics]
      psyllium: [psyllium husk, ispaghula, Metamucil, Fybogel]
      glucosamine: []
      chondroitin: []
      turmeric: [curcumin]
      ashwagandha: []
      berberine: []
      collagen: []
      red yeast rice: []
      st john's wort: [st johns wort]
      acetylcysteine: [N-acetylcysteine, N-acetyl cysteine, NAC]
      theanine: [L-theanine]
      5-htp: [5-hydroxytryptophan]
  vitamin:
    within: [supplement]
    drugs:
      multivitamin: [multivitamins, multi vitamin, Centrum]
      prenatal vitamin: [prenatal vitamins]
      vitamin a: []
      vitamin b complex: [b complex]
      vitamin b1: [thiamine, thiamin]
      vitamin b2: [riboflavin]
      niacin: [vitamin B3, nicotinic acid, Niaspan]
      vitamin b6: [pyridoxine]
      biotin: [vitamin B7]
      folic acid: [folate, vitamin B9]
      vitamin b12: [B12, vit B12, cyanocobalamin, methylcobalamin, hydroxocobalamin, cobalamin]
      vitamin c: [vit C, ascorbic acid]
      vitamin e: [tocopherol]
      vitamin k1: [phytonadione, phytomenadione]
      vitamin k2: [K2, menaquinone]
  vitamin d:
    names: [vit D, vitamin D supplement]
    within: [vitamin]
    drugs:
      vitamin d: [vitamin D3, vit D, vit D3, D3, cholecalciferol, colecalciferol]
      ergocalciferol: [vitamin D2, Drisdol]
      calcitriol: [Rocaltrol]
  # A mineral keeps its salt: potassium citrate is not potassium chloride.
  mineral:
    within: [supplement]
    drugs:
      calcium: []
      calcium carbonate: [Tums]
      calcium carbonate / vitamin d: [Adcal D3, Calcichew D3]
      magnesium: []
      potassium: []
      potassium chloride: [Klor-Con, KCl]
      zinc: []
      selenium: []
      iodine: []
  iron supplement:
    names: [iron, iron medication]
    within: [mineral, anemia medication]
    drugs:
      iron: []
      ferrous sulfate: [ferrous sulphate, iron sulfate, Feosol, Slow Fe]
      ferrous gluconate: []
      ferrous fumarate: []
      ferric carboxymaltose: [Injectafer, Ferinject]

# Names that are a drug in a prescription, but more often something else in a sentence.
everyday_words: [asa, hct, versed, nac, alli, yasmin, d3, k2]

# Words that mean "medication" in the name of a class.
medication_words: medications medicine medicines med meds drug drugs pill pills tablet tablets

salts: >
  acetate acetonide anhydrous arginine axetil benzathine besilate besylate bisulfate bitartrate
  bromide calcium carbonate chloride cilexetil citrate cypionate dihydrate dihydrochloride
  dimesylate dipropionate disodium enanthate erbumine etexilate fumarate furoate gluconate
  glycinate hbr hcl hemihydrate human hyclate hydrobromide hydrochloride lactate macrocrystals
  magnesium malate maleate medoxomil mesilate mesylate micronized mofetil monohydrate nitrate
  oxalate oxide pamoate phosphate polacrilex porcine potassium propionate recombinant sodium
  succinate sulfate sulphate tartrate tosylate trihydrate tromethamine undecanoate valerate
  xinafoate

# Words for a form, by the route that they show. The first route with a word in the name wins.
routes:
  intrauterine: intrauterine iud ius
  implanted: implant
  eye: ophthalmic eye
  ear: otic ear
  nasal: nasal intranasal flonase flixonase nasonex rhinocort nasacort beconase
  inhaled: inhaler inhalation inhalant inhaled nebulizer nebuliser hfa diskus ellipta respimat puff puffs
  vaginal: vaginal pessary
  rectal: rectal suppository suppositories enema
  transdermal: transdermal patch patches
  injected: injection injections injectable injector syringe pen subcutaneous subcutaneously intravenous intravenously intramuscular infusion iv im solostar flexpen kwikpen
  oral: oral orally mouth po tablet tablets tab tabs capsule capsules cap caps caplet caplets softgel softgels pill pills chewable sublingual syrup gummy gummies rybelsus
  topical: topical topically cream ointment gel lotion foam shampoo

# Other words that say nothing of what the drug is.
forms: >
  abuse accord actavis actuat actuation acting auto cartridge chewing coated cr daily day delayed
  deterrent disintegrating dose dr drops drug dry ds ec effervescent enteric er extended extra film
  gastro generic granules gum hexal hour hr immediate in ir la liquid low lozenge medication metered
  modified mr mucosal my mylan odt of pack powder prefilled prolonged ratiopharm release resistant
  retard sachet sandoz slow solution spray sr strength supplement supplements suspension sustained
  system teva the usp vial xl xr
  a at bedtime bid breakfast dinner evening every food meal meals morning needed night nightly once
  prn qd take tid times twice water weekly

# How often, as doses a day. "every 8 hours" and "3 times a week" are read without this list.
frequencies:
  1: [daily, a day, per day, each day, every day, qd, od, nightly, at night, at bedtime, qhs, every morning, each morning, in the morning, every evening, in the evening, every night]
  2: [bid, bd, morning and evening, morning and night]
  3: [tid, tds]
  4: [qid, qds]
  0.5: [every other day, alternate days, qod]
as_needed: [as needed, as required, when needed, when required, if needed, prn]
