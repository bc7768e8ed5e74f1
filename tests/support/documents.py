"""Made-up letters and imaging reports."""


def document(date, title, *pages, **fields):
    return {"type": "document", "date": date, "title": title, "text": list(pages), **fields}


ECHO = document(
    "2024-03-12",
    "scan_0042.pdf",
    "Riverside Hospital\nTransthoracic Echocardiogram\n\nIndication: breathlessness on stairs.",
    "The left ventricle is of normal size. The ejection\nfraction is 58.5% by the biplane method.\n"
    "\nThere is no sign of\nmitral stenosis. See page 1 for the indication.\n\n"
    + "The other views were adequate. "
    * 200,
    "Conclusion: Normal systolic function with trivial tricuspid regurgitation.",
)
LETTER = document(
    "2024-09-02",
    "Clinic letter",
    "Department of Cardiology\nDear Dr. Lind,\nHer LDL was 777 mg/dL elsewhere.",
    "We will arrange an MRI and a CT of the chest. Please continue the statin.",
)
MRI = document("2023-06-20", "MRI left knee", "Impression: Small tear of the medial meniscus.")
