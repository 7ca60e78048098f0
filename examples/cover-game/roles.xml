<!-- Roles in SF-HRP. A rule has no variables,
     so each body has its own plan, and each
     enemy its own rules. The two plans differ
     only in which body they name.
     Try: give one body's engage rules the
     highest priority. -->
<agent><sfhrplan id="fight">
 <cond/>
 <hrplan entry="brief-both">

  <plan id="brief-both">
   <rule id="first">
    <prio>2</prio>
    <cond>
     <elem><type>has-order</type>
      <param>ally-1</param></elem><not/>
    </cond>
    <exec type="plan">brief-1</exec>
   </rule>

   <rule id="second">
    <prio>1</prio>
    <cond/>
    <exec type="plan">brief-2</exec>
   </rule>
  </plan>

  <plan id="brief-1">
   <rule id="ally-1-finish-off-1">
    <prio>7</prio>
    <cond>
     <elem><type>target</type>
      <param>ally-1</param>
      <param>enemy-1</param></elem>
     <elem><type>wounded</type>
      <param>enemy-1</param></elem><and/>
     <elem><type>sees</type>
      <param>ally-1</param>
      <param>enemy-1</param></elem><and/>
    </cond>
    <exec type="action"><action>
     <type>attack-recklessly</type>
     <param>ally-1</param>
     <param>enemy-1</param>
    </action></exec>
   </rule>

   <rule id="ally-1-finish-off-2">
    <prio>6</prio>
    <cond>
     <elem><type>target</type>
      <param>ally-1</param>
      <param>enemy-2</param></elem>
     <elem><type>wounded</type>
      <param>enemy-2</param></elem><and/>
     <elem><type>sees</type>
      <param>ally-1</param>
      <param>enemy-2</param></elem><and/>
    </cond>
    <exec type="action"><action>
     <type>attack-recklessly</type>
     <param>ally-1</param>
     <param>enemy-2</param>
    </action></exec>
   </rule>

   <rule id="ally-1-recover">
    <prio>5</prio>
    <cond>
     <elem><type>wounded</type>
      <param>ally-1</param></elem>
     <elem><type>seen</type>
      <param>ally-1</param></elem><and/>
    </cond>
    <exec type="action"><action>
     <type>defend</type>
     <param>ally-1</param>
    </action></exec>
   </rule>

   <rule id="ally-1-back-up">
    <prio>4</prio>
    <cond>
     <elem><type>wounded</type>
      <param>ally-2</param></elem>
     <elem><type>seen</type>
      <param>ally-2</param></elem><and/>
     <elem><type>can-suppress</type>
      <param>ally-1</param></elem><and/>
     <elem><type>seen</type>
      <param>ally-1</param></elem><and/>
     <elem><type>exposed</type>
      <param>ally-1</param></elem><not/><and/>
    </cond>
    <exec type="action"><action>
     <type>overwatch</type>
     <param>ally-1</param>
    </action></exec>
   </rule>

   <rule id="ally-1-outflank">
    <prio>3</prio>
    <cond>
     <elem><type>near</type>
      <param>ally-1</param>
      <param>flank</param></elem>
     <elem><type>clear-shot</type>
      <param>ally-1</param>
      <param>enemy-1</param></elem><not/><and/>
     <elem><type>clear-shot</type>
      <param>ally-1</param>
      <param>enemy-2</param></elem><not/><and/>
    </cond>
    <exec type="action"><action>
     <type>move-carefully</type>
     <param>ally-1</param>
     <param>flank</param>
    </action></exec>
   </rule>

   <rule id="ally-1-engage-1">
    <prio>2</prio>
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

   <rule id="ally-1-engage-2">
    <prio>1</prio>
    <cond/>
    <exec type="action"><action>
     <type>attack-carefully</type>
     <param>ally-1</param>
     <param>enemy-2</param>
    </action></exec>
   </rule>
  </plan>

  <plan id="brief-2">
   <rule id="ally-2-finish-off-1">
    <prio>7</prio>
    <cond>
     <elem><type>target</type>
      <param>ally-2</param>
      <param>enemy-1</param></elem>
     <elem><type>wounded</type>
      <param>enemy-1</param></elem><and/>
     <elem><type>sees</type>
      <param>ally-2</param>
      <param>enemy-1</param></elem><and/>
    </cond>
    <exec type="action"><action>
     <type>attack-recklessly</type>
     <param>ally-2</param>
     <param>enemy-1</param>
    </action></exec>
   </rule>

   <rule id="ally-2-finish-off-2">
    <prio>6</prio>
    <cond>
     <elem><type>target</type>
      <param>ally-2</param>
      <param>enemy-2</param></elem>
     <elem><type>wounded</type>
      <param>enemy-2</param></elem><and/>
     <elem><type>sees</type>
      <param>ally-2</param>
      <param>enemy-2</param></elem><and/>
    </cond>
    <exec type="action"><action>
     <type>attack-recklessly</type>
     <param>ally-2</param>
     <param>enemy-2</param>
    </action></exec>
   </rule>

   <rule id="ally-2-recover">
    <prio>5</prio>
    <cond>
     <elem><type>wounded</type>
      <param>ally-2</param></elem>
     <elem><type>seen</type>
      <param>ally-2</param></elem><and/>
    </cond>
    <exec type="action"><action>
     <type>defend</type>
     <param>ally-2</param>
    </action></exec>
   </rule>

   <rule id="ally-2-back-up">
    <prio>4</prio>
    <cond>
     <elem><type>wounded</type>
      <param>ally-1</param></elem>
     <elem><type>seen</type>
      <param>ally-1</param></elem><and/>
     <elem><type>can-suppress</type>
      <param>ally-2</param></elem><and/>
     <elem><type>seen</type>
      <param>ally-2</param></elem><and/>
     <elem><type>exposed</type>
      <param>ally-2</param></elem><not/><and/>
    </cond>
    <exec type="action"><action>
     <type>overwatch</type>
     <param>ally-2</param>
    </action></exec>
   </rule>

   <rule id="ally-2-outflank">
    <prio>3</prio>
    <cond>
     <elem><type>near</type>
      <param>ally-2</param>
      <param>flank</param></elem>
     <elem><type>clear-shot</type>
      <param>ally-2</param>
      <param>enemy-1</param></elem><not/><and/>
     <elem><type>clear-shot</type>
      <param>ally-2</param>
      <param>enemy-2</param></elem><not/><and/>
    </cond>
    <exec type="action"><action>
     <type>move-carefully</type>
     <param>ally-2</param>
     <param>flank</param>
    </action></exec>
   </rule>

   <rule id="ally-2-engage-1">
    <prio>2</prio>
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

   <rule id="ally-2-engage-2">
    <prio>1</prio>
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
