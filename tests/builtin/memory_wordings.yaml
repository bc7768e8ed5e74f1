# Made-up memories, and messages under what each must get. Model-written. Today is 18 June 2025.
memories:
  knee: {said: My left knee has been hurting since the hike., day: 2025-03-03}
  knee_later: {said: The knee is a lot better after physio., day: 2025-06-11}
  shoulder: {said: my shoulder aches when i lift things, day: 2025-04-20}
  dog: {said: We adopted a dog called Biscuit., day: 2025-06-17}
  needles: {said: Remember that I'm scared of needles., day: 2025-01-02}
  lipitor: {said: I think Lipitor gives me cramps at night., day: 2025-05-01}
  coffee: {said: "I cut down to one coffee a day. What was my last BP?", day: 2025-02-14}
  mother: {said: My mum was diagnosed with glaucoma., day: 2024-11-30}
  sleep: {said: Slept terribly all week., day: 2025-05-20}
  dana: {said: Try walking after dinner., day: 2025-05-05, speaker: Dana, summary: null}
  asked_ldl: {said: "What was my latest LDL?", day: 2025-06-10}
  asked_knee: {said: "What did I tell you about my knee?", day: 2025-06-16}
  asked_shoulder: {said: shoulder x-ray date, day: 2025-04-21}

# Each heading names the memories that the answer quotes. ">>" separates the turns of a conversation.
quotes:
  knee knee_later:
    - Have I ever said anything to you about my knees?
    - what have i told u re my knee
    - Can you pull up what I said about the knee?
    - I know I brought up my knee before. What did I say?
    - any memory of me talking about my knee?
    - What was it I was saying about my knee pain
    - knee - what did i tell you
    - Didn't I mention something about a sore knee?
    - what did i sya about my knee
    - What do you have on my knee from our past chats?
    - how's my knee doing?
    - What did I tell you about my shoulder? >> what about the knee
  knee:
    - When was the first time I complained about my knee?
    - what did I say about my knee back in March
    - What did I tell you about the hike?
    - how long ago did I first tell you about my knee
  knee_later:
    - What's the last thing I told you about my knee?
    - did i say anything about physio
    - what did I tell you about my knee last week?
    - what did I say about my knee >> and in June?
  shoulder:
    - Remind me what I said was wrong with my shoulder
    - did I ever report shoulder pain to you?
    - do u remember wat i said abt my sholder
    - what did I tell you about my knee >> and shoulder
    - Which shoulder did I say hurts?
  dog:
    - What did I tell you yesterday?
    - what is my dog called
    - Do you know my dog's name?
    - who is Biscuit?
    - what were we chatting about yesterday
  needles:
    - What did I say I was afraid of?
    - Do you recall that I'm scared of needles?
    - what did I ask you to remember about needles
    - Am I afraid of needles?
  lipitor:
    - what did I tell you about atorvastatin
    - Have I mentioned any side effects from my statin?
    - Did I tell you I get cramps?
    - What dose of atorvastatin am I on?
  coffee:
    - How much coffee did I say I drink?
    - what have I shared about coffee
  mother:
    - What did I tell you about my mom?
    - what did i mention last year
  sleep:
    - Have we talked about my sleep?
    - did i complain about sleeping badly
  dana:
    - What did Dana say?
    - what did dana tell me about walking
    - What was Dana's advice?
    - remind me what Dana suggested
  asked_ldl:
    - what did I say about my LDL
    - Did I already ask about my LDL?
    - what questions have I asked you about cholesterol or LDL
  asked_ldl knee_later:
    - What did we discuss last week?
    - recap our conversations from last week
  knee knee_later shoulder:
    - what have I told you about my knee and my shoulder

nothing recalled:
  - What did I tell you about my elbow?
  - did I mention my right ankle
  - what did I tell you about my knee in 2023
  - What did Priya say about walking?
  - have I told you about my cat
  - What did we talk about in 2020?

acknowledged:
  - I've been getting headaches most afternoons
  - my ankle is swollen again
  - Just so you know, I stopped drinking in January.
  - Had a rough night, barely slept
  - Dr. Patel doubled my lisinopril on Friday
  - I'm vegetarian
  - please remember my sister's name is Ana
  - Been feeling low lately
  - The new pills make me nauseous.
  - im training for a half marathon
  - Work has been really stressful this month
  - My blood pressure was 150/95 at the pharmacy this morning
  - Ran 5k today!
  - I can't tolerate ibuprofen
  - Dairy upsets my stomach
  - I forgot to take my metformin yesterday
  - When I stand up too fast I get dizzy
  - "Note: no more gluten for me"
  - I have a colonoscopy booked for next month
  - lower back pain since Tuesday

# These are answered from the record, and are not taken for statements.
record:
  - what did my cardiologist say
  - Remind me when I started metformin
  - do you remember what my weight was in 2019?
  - my a1c last year
  - I need my latest HDL
  - I'd like to know when I had my colonoscopy
  - meds i stopped
  - I was wondering about my potassium
  - What was I told to take?
  - Did my notes mention dizziness?
  - I can't remember my last glucose
  - my ldl before i started lipitor
  - I forget, when was my last flu shot
  - what did I tell you about my knee >> what's my LDL
  - As I said, I want my highest LDL

# These are neither acknowledged nor answered from memory.
unclear:
  - asdf qwer
  - the thing from before
  - ldl vs moon phase
  - is it going to rain

forget:
  - forget what I said about my knee
  - Please delete that from your memory
  - can you forget that?
  - Don't remember that.
  - erase everything I told you
