export * from '@learn-em/core/packs';
