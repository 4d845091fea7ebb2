// A seat's page starts here.
import { restoreDrafts } from "./drafts.js";
import "./history.js";
import "./keeping.js";
import "./links.js";
import { connect, nameTab } from "./live.js";
import "./moves.js";

restoreDrafts();
nameTab();
connect();
