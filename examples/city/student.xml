<!-- Rules have no variables, so these say
     my-home and my-job, which are another
     place for each student.
     Try: give rule-eat priority 2. Who sits
     hungry in class? -->
<agent>
 <sfhrplan id="student-life">
  <cond id="always"/>
  <hrplan entry="day">
   <plan id="day">

    <rule id="rule-bed">
     <prio>6</prio>
     <cond id="night">
      <elem><type>bedtime</type></elem>
     </cond>
     <exec type="plan">home</exec>
    </rule>

    <rule id="rule-eat">
     <prio>5</prio>
     <cond id="hungry">
      <elem><type>hungry</type></elem>
     </cond>
     <exec type="plan">meal</exec>
    </rule>

    <rule id="rule-work">
     <prio>4</prio>
     <cond id="shift">
      <elem><type>due-at-work</type></elem>
     </cond>
     <exec type="action">
      <action><type>walk</type>
       <param>my-job</param></action>
      <action><type>work</type>
       <param>my-job</param></action>
     </exec>
    </rule>

    <rule id="rule-study">
     <prio>3</prio>
     <cond id="class">
      <elem><type>due-in-class</type></elem>
     </cond>
     <exec type="action">
      <action><type>walk</type>
       <param>my-school</param></action>
      <action><type>study</type>
       <param>my-school</param></action>
     </exec>
    </rule>

    <rule id="rule-go-out">
     <prio>1</prio>
     <!-- Liked or quiet, with time and money. -->
     <cond id="worth-going">
      <elem><type>likes</type>
       <param>favourite-venue</param></elem>
      <elem><type>crowded</type>
       <param>favourite-venue</param></elem>
      <not/>
      <or/>
      <elem><type>enough-time</type>
       <param>favourite-venue</param></elem>
      <and/>
      <elem><type>can-afford</type>
       <param>favourite-venue</param></elem>
      <and/>
     </cond>
     <!-- Having set out, the student does not
          turn back if a crowd gathers. -->
     <flags><relsafe/></flags>
     <exec type="action">
      <action><type>walk</type>
       <param>favourite-venue</param></action>
      <action><type>enjoy</type>
       <param>favourite-venue</param></action>
     </exec>
    </rule>

    <rule id="rule-stay-in">
     <prio>0</prio>
     <cond id="always"/>
     <exec type="plan">home</exec>
    </rule>

   </plan>

   <plan id="meal">

    <rule id="rule-eat-out">
     <prio>1</prio>
     <cond id="handy">
      <elem><type>nearer</type>
       <param>nearest-restaurant</param>
       <param>my-home</param></elem>
      <elem><type>can-afford</type>
       <param>nearest-restaurant</param></elem>
      <and/>
     </cond>
     <exec type="action">
      <action><type>walk</type>
       <param>nearest-restaurant</param></action>
      <action><type>eat</type>
       <param>nearest-restaurant</param></action>
     </exec>
    </rule>

    <rule id="rule-eat-in">
     <prio>0</prio>
     <cond id="always"/>
     <exec type="action">
      <action><type>walk</type>
       <param>my-home</param></action>
      <action><type>eat</type>
       <param>my-home</param></action>
     </exec>
    </rule>

   </plan>

   <!-- Two rules call this plan. -->
   <plan id="home">

    <rule id="rule-rest">
     <prio>1</prio>
     <cond id="at-home">
      <elem><type>at</type>
       <param>my-home</param></elem>
     </cond>
     <exec type="action">
      <action><type>rest</type>
       <param>my-home</param></action>
     </exec>
    </rule>

    <rule id="rule-head-home">
     <prio>0</prio>
     <cond id="always"/>
     <exec type="action">
      <action><type>walk</type>
       <param>my-home</param></action>
     </exec>
    </rule>

   </plan>
  </hrplan>
 </sfhrplan>
</agent>
