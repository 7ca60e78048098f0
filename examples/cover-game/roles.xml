<agent><sfhrplan id="fight">
 <cond/>
 <hrplan entry="brief-both">

  <plan id="brief-both">
   <rule id="first"><prio>2</prio>
    <cond>
     <elem><type>has-order</type>
      <param>ally-1</param></elem>
     <not/>
    </cond>
    <exec type="plan">brief-1</exec>
   </rule>

   <rule id="second"><prio>1</prio>
    <cond/>
    <exec type="plan">brief-2</exec>
   </rule>
  </plan>

  <plan id="brief-1">
   <rule id="recover-1"><prio>3</prio>
    <cond>
     <elem><type>wounded</type>
      <param>ally-1</param></elem>
     <elem><type>seen</type>
      <param>ally-1</param></elem>
     <and/>
    </cond>
    <exec type="action"><action>
     <type>defend</type>
     <param>ally-1</param>
    </action></exec>
   </rule>

   <rule id="engage-1"><prio>2</prio>
    <cond>
     <elem><type>target</type>
      <param>ally-1</param>
      <param>enemy-1</param></elem>
    </cond>
    <exec type="action"><action>
     <type>attack-carefully</type>
     <param>ally-1</param>
     <param>enemy-1</param>
    </action></exec>
   </rule>

   <rule id="engage-other-1"><prio>1</prio>
    <cond/>
    <exec type="action"><action>
     <type>attack-carefully</type>
     <param>ally-1</param>
     <param>enemy-2</param>
    </action></exec>
   </rule>
  </plan>

  <plan id="brief-2">
   <rule id="recover-2"><prio>3</prio>
    <cond>
     <elem><type>wounded</type>
      <param>ally-2</param></elem>
     <elem><type>seen</type>
      <param>ally-2</param></elem>
     <and/>
    </cond>
    <exec type="action"><action>
     <type>defend</type>
     <param>ally-2</param>
    </action></exec>
   </rule>

   <rule id="engage-2"><prio>2</prio>
    <cond>
     <elem><type>target</type>
      <param>ally-2</param>
      <param>enemy-1</param></elem>
    </cond>
    <exec type="action"><action>
     <type>attack-carefully</type>
     <param>ally-2</param>
     <param>enemy-1</param>
    </action></exec>
   </rule>

   <rule id="engage-other-2"><prio>1</prio>
    <cond/>
    <exec type="action"><action>
     <type>attack-carefully</type>
     <param>ally-2</param>
     <param>enemy-2</param>
    </action></exec>
   </rule>
  </plan>

 </hrplan>
</sfhrplan></agent>
