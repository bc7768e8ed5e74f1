# What the built-in provider says when it gives no figure.
abilities: |-
  I answer by rules, not with a language model, and only from your record. You can ask:

  - **Results:** "What was my latest LDL?", "My highest weight since 2020", "How has my HbA1c changed?"
  - **Medications:** "What am I taking?", "When did I start my statin?", "My LDL before I started it"
  - **Your history:** "What conditions do I have?", "When was my last flu shot?", "Summarize my record"
  - **Follow-ups:** "And before that?", "In mmol/L?", "What about HDL?"
help: I look things up in your health record, and work out changes and averages.
greeting: Hello. Ask me about your health record.
thanks: You're welcome.
advice: >-
  I can't diagnose, or say what you should do. Your clinician or pharmacist can, and I can look up
  the facts for that conversation.
advice_after_facts: >-
  Those are the facts in your record. I can't diagnose, or say what you should do about them: please
  ask your clinician or pharmacist, and don't change a medication before you do.
too_long: That message is too long for me to follow. Ask one short question at a time.
