import { Component, type ReactNode } from "react";
import { reasonFor } from "../../src/refusal";
import { Notice } from "./Notice";

interface State {
  reason?: string;
}

/** Turns a view that failed to load or draw into a message, where React would leave a blank pane. */
export class ViewBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { reason: reasonFor(error, "pane") };
  }

  override render(): ReactNode {
    return this.state.reason ? <Notice intent="error">{this.state.reason}</Notice> : this.props.children;
  }
}
