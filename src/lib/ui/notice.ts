export interface Notice {
  text: string;
  retry?: () => void;
}
