import type { Course } from '$lib/lesson/lesson';

declare global {
  namespace App {
    /** What the `unwind` command hands to the compiled app. */
    interface Platform {
      course: Course;
    }
    interface Locals {
      course: Course;
    }
  }
}
