import { serve } from "./serve";

serve(self as Parameters<typeof serve>[0]);
